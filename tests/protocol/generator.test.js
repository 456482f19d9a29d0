import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { parseFeature } from "../../protocol/generator/description.js";
import { resolve } from "../../protocol/generator/resolve.js";
import { projectRoot } from "../support/programs.js";
import { schemaFault } from "../support/schema.js";

const derived = ["protocol/schema.json", "clients/web/src/net/protocol.ts", "docs/messages.md"];

const generate = (root, ...flags) =>
  spawnSync(process.execPath, [join(root, "protocol/generator/main.js"), ...flags], {
    encoding: "utf8",
  });

function copyOfProject(t) {
  const root = mkdtempSync(join(tmpdir(), "taflhall-generator-"));
  t.after(() => rmSync(root, { recursive: true }));
  for (const path of ["protocol", "package.json", "biome.json", ...derived])
    cpSync(join(projectRoot, path), join(root, path), { recursive: true });
  symlinkSync(join(projectRoot, "node_modules"), join(root, "node_modules"));
  return root;
}

test("nothing that is derived and committed is stale", () => {
  const { status, stderr } = generate(projectRoot, "--check");
  assert.equal(status, 0, stderr);
});

test("a message that is written once reaches every output", (t) => {
  const root = copyOfProject(t);
  writeFileSync(
    join(root, "protocol/messages/feasts.yaml"),
    `title: Feasts
requests:
  raise_horn:
    doc: Drinks to a game.
    reply: ok
    fields:
      game: GameId
      mead_ml?: { type: Count, doc: How much }
`,
  );
  const stale = generate(root, "--check");
  assert.equal(stale.status, 1);
  for (const path of derived) assert.ok(stale.stderr.includes(`${path} is stale`), stale.stderr);

  generate(root);
  generate(root, "--cpp", root);
  for (const path of [...derived, "protocol/messages.hpp", "protocol/fields.hpp"])
    assert.match(readFileSync(join(root, path), "utf8"), /mead_ml/, path);
  assert.equal(generate(root, "--check").status, 0);
});

test("a header that would be the same is not written again", (t) => {
  const root = copyOfProject(t);
  const writtenAt = () => {
    assert.equal(generate(root, "--cpp", root).status, 0);
    return statSync(join(root, "protocol/messages.hpp")).mtimeMs;
  };
  const first = writtenAt();
  appendFileSync(join(root, "protocol/messages/play.yaml"), "# A remark\n");
  assert.equal(writtenAt(), first);
});

test("a mistake in the description is named, with its place", () => {
  const base = parseFeature(
    "a.yaml",
    "{ title: A, events: { ok: { doc: D } }, errors: { full: D } }",
  );
  const request = (entry) => `requests: { wave: { ${entry} } }`;
  const fields = (entries) => request(`doc: D, reply: ok, fields: { ${entries} }`);
  for (const [text, fault] of [
    [fields("to: Nobody"), "requests.wave.fields.to: there is no type Nobody"],
    [fields("to: List<Nobody>"), "requests.wave.fields.to: there is no type Nobody"],
    [fields("to: string"), "requests.wave.fields.to.doc: is missing"],
    [
      fields("to: { type: int, doc: D, least: 1 }"),
      'requests.wave.fields.to: Unrecognized key: "least"',
    ],
    [fields("to: { type: Ok, minimum: 1 }"), "requests.wave.fields.to: Ok takes no limits"],
    [fields("to: { type: Ok, flatten: true }"), "requests.wave.fields.to: only a type with kinds"],
    [fields("to?: { type: Nullable<Ok>, doc: D }"), "requests.wave.fields.to?: choose one of"],
    [fields("id: Ok"), "requests.wave.fields.id: there is already a field id"],
    [fields("to: Ok, to?: Ok"), "requests.wave.fields.to?: there is already a field to"],
    [fields("to: Ok, to: Ok"), "Map keys must be unique at line 2"],
    [request("reply: ok"), "requests.wave.doc: is missing"],
    [request("doc: D"), "requests.wave.reply: is missing"],
    [request("doc: D, reply: nod"), "requests.wave.reply: there is no event nod"],
    [
      request("doc: D, reply: ok, name: Ok"),
      "requests.wave: the name Ok is taken by a.yaml: events.ok",
    ],
    ["events: { ok: { doc: D, name: Fine } }", "events.ok: the event ok is already in a.yaml"],
    ["errors: { full: D }", "errors.full: the error code full is already in a.yaml"],
    ["types: { Horn: { doc: D } }", "types.Horn: give one of fields, values, kinds and type"],
    [
      "types: { Horn: { doc: D, fields: { in: Horn } } }",
      "types.Horn.fields.in: Horn contains itself",
    ],
  ]) {
    assert.throws(
      () => resolve([base, parseFeature("b.yaml", `title: B\n${text}`)]),
      ({ message }) => message.startsWith(`b.yaml: ${fault}`),
      text,
    );
  }
});

test("the schema takes a clock of exactly one kind", () => {
  const standing = { remaining_ms: { gold: 1 }, running: null };
  for (const [control, fits] of [
    [{ initial_ms: 1000, increment_ms: 0 }, true],
    [{ initial_ms: 1000 }, true],
    [{ per_move_ms: 1000 }, true],
    [{}, false],
    [{ increment_ms: 0 }, false],
    [{ initial_ms: 1000, per_move_ms: 1000 }, false],
  ]) {
    assert.equal(!schemaFault("timeControl", control), fits, JSON.stringify(control));
    assert.equal(!schemaFault("clock", { ...control, ...standing }), fits, JSON.stringify(control));
  }
});
