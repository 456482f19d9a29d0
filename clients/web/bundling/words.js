// Gives each part of the client the sentences that its sources name, in each language.
import { readdirSync, readFileSync } from "node:fs";
import { isLiteralElement } from "@formatjs/icu-messageformat-parser";
import { englishFile, parsePattern, readCatalogue } from "../../../words/catalogue.js";
import { hashOf, here } from "./asset.js";

const english = readCatalogue();

/** Each language's catalogue, with English where it lacks a sentence. */
const catalogues = readdirSync(new URL(".", englishFile))
  .filter((name) => name.endsWith(".json"))
  .map((name) => ({
    language: name.replace(".json", ""),
    patterns: { ...english, ...readCatalogue(new URL(name, englishFile)) },
  }));

/**
 * Keys are written as literals, which the catalogue's test checks.
 * @type {(sources: string[]) => string[]}
 */
export function keysIn(sources) {
  const text = sources.map((path) => readFileSync(here(path), "utf8")).join();
  const named = new Set(text.match(/(?<=")web(\.\w+)+(?=")/g));
  return Object.keys(english).filter((key) => named.has(key));
}

/**
 * Patterns are parsed here, so that the page needs no parser. Plain text stays a string.
 * @type {(keys: string[], patterns?: Record<string, string>) => string}
 */
export function wordsAsJson(keys, patterns = english) {
  const entries = keys.map((key) => {
    const parts = parsePattern(key, patterns[key] ?? "");
    return [key, parts.every(isLiteralElement) ? parts.map(({ value }) => value).join("") : parts];
  });
  return JSON.stringify(Object.fromEntries(entries));
}

/**
 * A file for each language. They share one stem, so that a script grows no larger with another.
 * @type {(keys: string[]) => { stem: string, files: import("./asset.js").Asset[] }}
 */
export function wordFiles(keys) {
  const texts = catalogues.map(({ patterns }) => wordsAsJson(keys, patterns));
  const stem = `taflhall-${hashOf(Buffer.from(texts.join()))}`;
  const files = catalogues.map(({ language }, index) => ({
    path: `/assets/${stem}.${language}.json`,
    type: "application/json",
    bytes: Buffer.from(texts[index] ?? ""),
  }));
  return { stem, files };
}
