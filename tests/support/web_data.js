// Lets a test read the browser client's data, which is TypeScript.
import { join } from "node:path";
import { build } from "esbuild";
import { projectRoot } from "./programs.js";

/** `path` is below clients/web/src, and must need no page to load. */
export async function importFromWeb(path) {
  const { outputFiles } = await build({
    entryPoints: [join(projectRoot, "clients/web/src", path)],
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
