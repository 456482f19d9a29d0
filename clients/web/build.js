// Bundles the client, compresses it, and writes it as the C++ file named by the first argument.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { isLiteralElement } from "@formatjs/icu-messageformat-parser";
import { build } from "esbuild";
import { IntlMessageFormat } from "intl-messageformat";
import { isWebKey, parsePattern, readCatalogue } from "../../words/catalogue.js";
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
 * The server sends the English of its own sentences, so the page needs only another language's.
 * @type {import("esbuild").Plugin}
 */
const parsedCatalogues = {
  name: "parsed catalogues",
  setup(bundler) {
    bundler.onLoad({ filter: /\/words\/[\w-]+\.json$/ }, ({ path }) => {
      const isEnglish = path.endsWith("/en.json");
      const needed = Object.entries(readCatalogue(path)).filter(
        ([key]) => !isEnglish || isWebKey(key),
      );
      const entries = needed.map(([key, pattern]) => {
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

const scriptType = "text/javascript; charset=utf-8";
const styleType = "text/css; charset=utf-8";

/** @satisfies {import("esbuild").BuildOptions} */
const bundling = {
  absWorkingDir: here("."),
  outdir: "/assets",
  bundle: true,
  minify: true,
  write: false,
  legalComments: "eof",
  target: ["chrome100", "firefox100", "safari15.4"],
  plugins: [parsedCatalogues],
  alias: {
    "@formatjs/icu-messageformat-parser": "@formatjs/icu-messageformat-parser/no-parser.js",
  },
};

/** @type {(entry: string, options?: import("esbuild").BuildOptions) => Promise<Uint8Array>} */
async function bundle(entry, options = {}) {
  const { outputFiles } = await build({ ...options, ...bundling, entryPoints: [here(entry)] });
  return Buffer.concat(outputFiles.map(({ contents }) => contents));
}

/**
 * The script of the first load, and those that an `import()` fetches later. esbuild makes a file for
 * each set of importers, so every later script is made to import all of the first, which stays whole.
 * @type {(entry: string) => Promise<{ first: Asset, later: Asset[] }>}
 */
async function bundleInParts(entry) {
  const { outputFiles, metafile } = await build({
    ...bundling,
    entryPoints: [here(entry)],
    inject: [here(entry)],
    format: "esm",
    splitting: true,
    metafile: true,
    chunkNames: "taflhall-[hash]",
  });
  const [home] = Object.entries(metafile.outputs).find(([, { inputs }]) => entry in inputs) ?? [];
  const scripts = outputFiles
    .filter(({ path }) => path.startsWith("/assets/taflhall-"))
    .map(({ path, contents }) => ({ path, type: scriptType, bytes: contents }));
  const first = scripts.find(({ path }) => home?.endsWith(path));
  if (!first) throw new Error(`No script holds ${entry}`);
  return { first, later: scripts.filter((script) => script !== first) };
}

/** @type {(extension: string, type: string, bytes: Uint8Array) => Asset} */
function hashedAsset(extension, type, bytes) {
  return { path: `/assets/taflhall-${hashOf(bytes)}.${extension}`, type, bytes };
}

const english = readCatalogue();

/** @type {(key: string) => string} */
function textOf(key) {
  const pattern = english[key];
  if (pattern === undefined) throw new Error(`The catalogue lacks ${key}`);
  return `${new IntlMessageFormat(pattern, "en").format()}`;
}

/** @type {(key: string) => string} */
const htmlOf = (key) => textOf(key).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @type {(name: string) => Asset} */
const picture = (name) => hashedAsset("png", "image/png", readFileSync(here(`icons/${name}.png`)));

const icons = {
  small: picture("192"),
  large: picture("512"),
  maskable: picture("maskable"),
  badge: picture("badge"),
};

/** @type {(icon: Asset, sizes: string, purpose: string) => object} */
const listed = ({ path, type }, sizes, purpose) => ({ src: `.${path}`, type, sizes, purpose });

/** It has no `id`, which would be read from the origin and not from the site's root. */
const manifest = {
  name: textOf("web.shell.site_name"),
  short_name: textOf("web.shell.site_name"),
  description: textOf("web.shell.description"),
  start_url: "./",
  scope: "./",
  display: "standalone",
  theme_color: "#3d4b54",
  background_color: "#3d4b54",
  icons: [
    listed(icons.small, "192x192", "any"),
    listed(icons.large, "512x512", "any"),
    listed(icons.maskable, "512x512", "maskable"),
  ],
};

/** @type {Asset} */
const serviceWorker = {
  path: "/service-worker.js",
  type: scriptType,
  bytes: await bundle("src/push/worker/main.ts", {
    format: "iife",
    define: {
      BUILT: JSON.stringify({
        siteName: manifest.name,
        icon: `.${icons.small.path}`,
        badge: `.${icons.badge.path}`,
      }),
    },
  }),
};

const scripts = await bundleInParts("src/main.tsx");

/** @type {Record<string, Asset>} */
const linked = {
  SCRIPT: scripts.first,
  STYLE: hashedAsset("css", styleType, await bundle("src/main.css")),
  ICON: /** @type {Asset} */ (tabIcons[0]),
  APPLE_ICON: picture("apple"),
  MANIFEST: {
    path: "/manifest.webmanifest",
    type: "application/manifest+json",
    bytes: Buffer.from(JSON.stringify(manifest)),
  },
};

/** @type {Record<string, Asset>} */
const linkedInEmbed = {
  SCRIPT: hashedAsset("js", scriptType, await bundle("src/embed/main.tsx", { format: "esm" })),
  STYLE: hashedAsset("css", styleType, await bundle("src/embed/main.css")),
};

/**
 * Fills each %NAME% with a link, and each %key% with its English. Links are relative, so that the
 * page works under any prefix that a proxy gives it.
 * @type {(path: string, wayUp: string, links?: Record<string, Asset>) => Asset}
 */
function page(path, wayUp, links = linked) {
  const html = readFileSync(here("index.html"), "utf8").replace(/%([\w.]+)%/g, (_, name) => {
    const asset = links[name];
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
  page("embed.html", "..", { ...linked, ...linkedInEmbed }),
  ...Object.values(linked),
  ...Object.values(linkedInEmbed),
  ...scripts.later,
  ...tabIcons.slice(1),
  ...Object.values(icons),
  serviceWorker,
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
