// An upgrade from format 1, with many players, that is killed half-way.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { replay } from "../../released/replay.js";
import { operate, password } from "../../support/cluster.js";
import { cleanEnvironment, eventually, program, projectRoot } from "../../support/programs.js";
import { Server } from "../../support/server.js";
import { stores } from "../../support/stores.js";

const guests = 20_000;

// Each with its key of format 1. The first two pairs were apart then, and look alike now.
const accounts = {
  Mary: "mary",
  rnary: "rnary",
  "!!!": "!!!",
  "！！！": "！！！",
  राम: "रम",
  かき: "かき",
  Lan: "lan",
};

async function fillWithFormat1(store, name) {
  await store.run(readFileSync(join(projectRoot, `tests/released/format-1.${name}.sql`)));
  const insert = "INSERT INTO players (id, name, name_key, password, bot, created_ms)";
  const rows = Object.entries(accounts).map(
    ([account, key], at) =>
      `${insert} SELECT 'account${at}', '${account}', '${key}', password, 0, 1
       FROM players WHERE name = 'Astrid';`,
  );
  await store.run(`${rows.join("\n")}
    WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < ${guests})
    ${insert} SELECT 'guest' || n, 'Visitor ' || n, 'vlsltor' || n, NULL, 0, 1 FROM counted;`);
}

async function killWhileMigrating({ data, flags = ["--data", data] }) {
  const args = ["--port", "0", ...flags];
  const server = spawn(program("taflhall-server"), args, { env: cleanEnvironment() });
  let log = "";
  server.stderr.on("data", (chunk) => {
    log += chunk;
    if (/migrating players' names: 1000 of 200\d\d/.test(log)) server.kill("SIGKILL");
  });
  server.stdout.on("data", () => server.kill("SIGTERM"));
  assert.equal((await once(server, "close"))[1], "SIGKILL", log);
  assert.match(log, /migrating the data from format 1 to 2/);
}

/** An older server would go on writing format 1, so nothing migrates under one. */
async function checkRefusedWhileInUse(store) {
  if (store.isShared) {
    await store.run("INSERT INTO nodes VALUES ('older', now() + interval '1 hour')");
    const { stderr } = await operate("ban", "Bran", ...store.options.flags);
    assert.match(stderr, /Stop every node first/);
    return store.run("DELETE FROM nodes");
  }
  const { data } = store.options;
  const ban = [data, program("taflhall-server"), "ban", "Bran", "--data", data];
  const { stderr } = spawnSync("flock", ban, { env: cleanEnvironment(), encoding: "utf8" });
  assert.match(stderr, /another taflhall-server is using the data folder/);
}

for (const [name, open] of Object.entries(stores)) {
  test(`on ${name}, a kill during the migration loses nothing`, async (t) => {
    const store = await open(t);
    await fillWithFormat1(store, name);
    const contents = () => store.run("SELECT * FROM players ORDER BY id; SELECT * FROM meta;");
    const before = await contents();
    await checkRefusedWhileInUse(store);
    await killWhileMigrating(store.options);
    assert.ok((await contents()) === before, "the data is still as format 1 left it");

    const flags = [
      ...(store.options.flags ?? []),
      ...["--invitation-hours", "876000", "--guest-days", "36500"],
    ];
    const nodes = Array.from(
      { length: store.isShared ? 2 : 1 },
      () => new Server({ ...store.options, flags }),
    );
    await Promise.all(nodes.map((node) => node.start()));
    try {
      assert.equal(nodes.filter((node) => /is now in format 2/.test(node.log)).length, 1);
      const [server] = nodes;
      await replay(server, "format-1.jsonl");

      const visitor = await server.guest("Visitor");
      for (const account of Object.keys(accounts)) {
        const { player } = await visitor.ask({ type: "sign_in", name: account, password });
        assert.equal(player.name, account);
      }
      for (const taken of ["राम", "Аstrid", "Ian", "Edda"])
        await visitor.refused("name_taken", { type: "rename", name: taken });
      for (const free of ["रीमा", "かぎ"])
        await (await server.guest("Guest")).ask({ type: "register", name: free, password });
      await visitor.ask({ type: "register", name: "visitor 9", password });
      assert.deepEqual(await store.rows("SELECT name FROM players WHERE id = 'guest9'"), [
        ["Guest guest9"],
      ]);
    } finally {
      await Promise.all(nodes.map((node) => node.finish()));
    }
  });
}

for (const [name, open] of Object.entries(stores)) {
  test(`on ${name}, what format 1 left of a closed account is cleared up`, async (t) => {
    const store = await open(t);
    await fillWithFormat1(store, name);
    await store.run(`DELETE FROM players WHERE id LIKE 'guest%';
      UPDATE players SET password = '' WHERE name = 'Astrid';`);
    const astrid = "(SELECT id FROM players WHERE name = 'Astrid')";
    const left = () =>
      store.rows(`
        SELECT id FROM games WHERE status <> 'over' AND ${astrid} IN (player_one, player_two)
        UNION ALL SELECT game FROM chat WHERE player = ${astrid}
        UNION ALL SELECT variant FROM ratings WHERE player = ${astrid}`);
    assert.ok((await left()).length > 0);
    const server = new Server(store.options);
    await server.start();
    try {
      await eventually(async () => (await left()).length === 0);
    } finally {
      await server.finish();
    }
  });
}
