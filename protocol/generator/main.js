// Derives everything from the description in protocol/messages/.
//
//   main.js             rewrites the derived files that are committed
//   main.js --check     fails if one of those is stale
//   main.js --cpp DIR   writes the C++ headers below DIR, as the build does
/** @import { Model } from "./model.js" */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { cppFields } from "./cpp_fields.js";
import { cppMessages } from "./cpp_messages.js";
import { Mistake, readFeatures } from "./description.js";
import { manual } from "./manual.js";
import { resolve } from "./resolve.js";
import { schema } from "./schema.js";
import { typescript } from "./typescript.js";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** @typedef {[path: string, text: string]} Output */

/** @param {string} path @param {string} input @returns {Output} */
function formatted(path, input) {
  const biome = join(root, "node_modules/.bin/biome");
  const flags = ["format", "--vcs-enabled=false", `--stdin-file-path=${path}`];
  return [path, execFileSync(biome, flags, { cwd: root, input, encoding: "utf8" })];
}

/** @param {Model} model @returns {Output[]} */
const committed = (model) => [
  formatted("protocol/schema.json", schema(model)),
  formatted("clients/web/src/net/protocol.ts", typescript(model)),
  ["docs/messages.md", manual(model)],
];

/** @param {Model} model @returns {Output[]} */
const headers = (model) => [
  ["protocol/messages.hpp", cppMessages(model)],
  ["protocol/fields.hpp", cppFields(model)],
];

function main() {
  const { values } = parseArgs({
    options: { check: { type: "boolean" }, cpp: { type: "string" } },
  });
  const model = resolve(readFeatures(join(root, "protocol/messages")));
  for (const [path, text] of values.cpp ? headers(model) : committed(model)) {
    const file = join(values.cpp ?? root, path);
    // A file that is right keeps its time, so that nothing is rebuilt.
    if (existsSync(file) && readFileSync(file, "utf8") === text) continue;
    if (values.check) {
      console.error(`${path} is stale: run ./run generate`);
      process.exitCode = 1;
    } else {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
  }
}

try {
  main();
} catch (failure) {
  if (!(failure instanceof Mistake)) throw failure;
  console.error(`protocol/messages/${failure.message}`);
  process.exitCode = 1;
}
