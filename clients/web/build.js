// Bundles the client, compresses it, and writes it as the C++ file named by the first argument.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { isLiteralElement } from "@formatjs/icu-messageformat-parser";
import { build } from "esbuild";
import { IntlMessageFormat } from "intl-messageformat";
import { parsePattern, readCatalogue } from "../../words/catalogue.js";
import { countedIcons } from "./counted_icons.js";

/** @typedef {{ path: string, type: string, bytes: Uint8Array }} Asset */

const [output] = process.argv.slice(2);
if (!output) throw new Error("Usage: node build.js OUTPUT");

/** @type {(name: string) => string} */
const here = (name) => fileURLToPath(new URL(name, import.meta.url));

/** @type {(bytes: Uint8Array) => string} */
const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 16);

const drawnIcons = countedIcons(readFileSync(here("icon.svg"), "utf8"));
/** They share one hash, so that the page can name each from the first. */
const tabIcons = drawnIcons.map((svg, count) => ({
  path: `/assets/taflhall-${hashOf(Buffer.from(drawnIcons.join()))}${count ? `-${count}` : ""}.svg`,
  type: "image/svg+xml",
  bytes: Buffer.from(svg),
}));

/**
 * Parses a catalogue's patterns here, so that the page needs no parser. Plain text stays a string.
 * @type {import("esbuild").Plugin}
 */
const parsedCatalogues = {
  name: "parsed catalogues",
  setup(bundler) {
    bundler.onLoad({ filter: /\/words\/[\w-]+\.json$/ }, ({ path }) => {
      const entries = Object.entries(readCatalogue(path)).map(([key, pattern]) => {
        const parts = parsePattern(key, pattern);
        return [
          key,
          parts.every(isLiteralElement) ? parts.map(({ value }) => value).join("") : parts,
        ];
      });
      return { contents: JSON.stringify(Object.fromEntries(entries)), loader: "json" };
    });
  },
};

/** @type {(entry: string) => Promise<Uint8Array>} */
async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [here(entry)],
    absWorkingDir: here("."),
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    legalComments: "eof",
    target: ["chrome100", "firefox100", "safari15.4"],
    plugins: [parsedCatalogues],
    alias: {
      "@formatjs/icu-messageformat-parser": "@formatjs/icu-messageformat-parser/no-parser.js",
    },
  });
  return Buffer.concat(outputFiles.map(({ contents }) => contents));
}

/** @type {(extension: string, type: string, bytes: Uint8Array) => Asset} */
function hashedAsset(extension, type, bytes) {
  return { path: `/assets/taflhall-${hashOf(bytes)}.${extension}`, type, bytes };
}

/** @type {Record<string, Asset>} */
const linked = {
  SCRIPT: hashedAsset("js", "text/javascript; charset=utf-8", await bundle("src/main.tsx")),
  STYLE: hashedAsset("css", "text/css; charset=utf-8", await bundle("src/main.css")),
  ICON: /** @type {Asset} */ (tabIcons[0]),
};

const english = readCatalogue();

/** @type {(key: string) => string} */
function htmlOf(key) {
  const pattern = english[key];
  if (pattern === undefined) throw new Error(`index.html names ${key}, which the catalogue lacks`);
  const text = `${new IntlMessageFormat(pattern, "en").format()}`;
  return text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/**
 * Fills each %NAME% with a link, and each %key% with its English. Links are relative, so that the
 * page works under any prefix that a proxy gives it.
 * @type {(path: string, wayUp: string) => Asset}
 */
function page(path, wayUp) {
  const html = readFileSync(here("index.html"), "utf8").replace(/%([\w.]+)%/g, (_, name) => {
    const asset = linked[name];
    return asset ? wayUp + asset.path : htmlOf(name);
  });
  return { path, type: "text/html; charset=utf-8", bytes: Buffer.from(html) };
}

/** @type {(bytes: Uint8Array) => string} */
function literal(bytes) {
  const escaped = Array.from(bytes, (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
  return `{"${escaped}", ${bytes.length}}`;
}

const rows = [
  page("top.html", "."),
  page("nested.html", ".."),
  ...Object.values(linked),
  ...tabIcons.slice(1),
].map(({ path, type, bytes }) => {
  const forms = [bytes, gzipSync(bytes, { level: 9 }), brotliCompressSync(bytes)];
  return `      {"${path}", "${type}", "${hashOf(bytes)}",\n       ${forms.map(literal).join(",\n       ")}},`;
});

writeFileSync(
  output,
  `#include "clients/web/assets.hpp"

std::span<const taflhall::web::Asset> taflhall::web::assets() {
  static constexpr Asset all[] = {
${rows.join("\n")}
  };
  return all;
}
`,
);
