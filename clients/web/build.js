// Bundles the client, compresses it, and writes it as the C++ file named by the first argument.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));

const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 16);

function bundle(entry) {
  const options = { bundle: true, minify: true, format: "esm", write: false, legalComments: "eof" };
  const target = ["chrome100", "firefox100", "safari15.4"];
  return buildSync({ ...options, target, entryPoints: [here(entry)] }).outputFiles[0].contents;
}

function hashedAsset(extension, type, bytes) {
  return { path: `/assets/taflhall-${hashOf(bytes)}.${extension}`, type, bytes };
}

const linked = {
  SCRIPT: hashedAsset("js", "text/javascript; charset=utf-8", bundle("src/main.tsx")),
  STYLE: hashedAsset("css", "text/css; charset=utf-8", bundle("src/styles/main.css")),
  ICON: hashedAsset("svg", "image/svg+xml", readFileSync(here("icon.svg"))),
};

/** Links are relative, so that the page works under any prefix that a proxy gives it. */
function page(path, wayUp) {
  const html = readFileSync(here("index.html"), "utf8").replace(
    /%(\w+)%/g,
    (_, name) => wayUp + linked[name].path,
  );
  return { path, type: "text/html; charset=utf-8", bytes: Buffer.from(html) };
}

function literal(bytes) {
  const escaped = Array.from(bytes, (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
  return `{"${escaped}", ${bytes.length}}`;
}

const rows = [page("top.html", "."), page("nested.html", ".."), ...Object.values(linked)].map(
  ({ path, type, bytes }) => {
    const forms = [bytes, gzipSync(bytes, { level: 9 }), brotliCompressSync(bytes)];
    return `      {"${path}", "${type}", "${hashOf(bytes)}",\n       ${forms.map(literal).join(",\n       ")}},`;
  },
);

writeFileSync(
  process.argv[2],
  `#include "clients/web/assets.hpp"

std::span<const taflhall::web::Asset> taflhall::web::assets() {
  static constexpr Asset all[] = {
${rows.join("\n")}
  };
  return all;
}
`,
);
