// Writes the catalogue, less what only the browser says, as C++ rows in the file that is named.
import { readFileSync, writeFileSync } from "node:fs";

const [output] = process.argv.slice(2);
if (!output) throw new Error("Usage: node embed.js OUTPUT");

/** @type {Record<string, string>} */
const catalogue = JSON.parse(readFileSync(new URL("en.json", import.meta.url), "utf8"));
const rows = Object.entries(catalogue)
  .filter(([key]) => !key.startsWith("web."))
  .map(([key, pattern]) => `{"${key}", u${JSON.stringify(pattern)}},\n`);
writeFileSync(output, rows.join(""));
