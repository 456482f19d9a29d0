// What the compiler and the linters cannot check about the source itself.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { projectRoot } from "../support/programs.js";

/** Each folder in and below `top`, with its files. */
function* folders(top) {
  const entries = readdirSync(join(projectRoot, top), { withFileTypes: true });
  yield [top, entries.filter((entry) => entry.isFile()).map((entry) => join(top, entry.name))];
  for (const entry of entries) {
    if (entry.isDirectory() && entry.name !== "node_modules") yield* folders(join(top, entry.name));
  }
}

/** The co_await expressions that have a braced value or a capturing lambda inside them. */
function riskyAwaits(source) {
  const code = source.replace(/\/\/.*|"(?:[^"\\\n]|\\.)*"/g, "");
  return Array.from(code.matchAll(/\bco_await\b[^;]*/g), ([statement]) => statement).filter(
    (statement) => /\{|[(,]\s*\[[^\]]/.test(statement),
  );
}

test("no folder holds much more than 30 files", () => {
  const tops = ["clients", "core", "docs", "protocol", "record_file", "server", "tests"];
  const crowded = tops.flatMap((top) => [...folders(top)]).filter(([, files]) => files.length > 32);
  assert.deepEqual(
    crowded.map(([folder]) => folder),
    [],
  );
});

test("no co_await holds a temporary that g++ 12 would destroy twice", () => {
  assert.equal(riskyAwaits("co_await f(Msg{text}); co_await g(1, [text] {});").length, 2);
  assert.deepEqual(riskyAwaits("co_await f(items[n]);"), []);
  const files = ["server", "tests"].flatMap((top) => [...folders(top)].flatMap(([, all]) => all));
  for (const file of files.filter((name) => /\.[ch]pp$/.test(name)))
    assert.deepEqual(riskyAwaits(readFileSync(join(projectRoot, file), "utf8")), [], file);
});
