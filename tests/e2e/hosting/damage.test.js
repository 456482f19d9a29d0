// A store that has been damaged from outside: what the server says of it, and what `check` finds.
import assert from "node:assert/strict";
import { readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { operate } from "../../support/cluster.js";
import { playMoves, shuffle } from "../../support/games.js";
import { projectRoot, scratchFolder } from "../../support/programs.js";
import { startGame, startServer } from "../../support/server.js";
import { stores } from "../../support/stores.js";

const check = ({ options }) => operate("check", ...(options.flags ?? ["--data", options.data]));

async function health(server) {
  const response = await fetch(`${server.url}/healthz`);
  return `${response.status} ${await response.text()}`;
}

async function playedGame(server) {
  const table = await startGame(server, { clock: { initial_ms: 600_000, increment_ms: 0 } });
  await playMoves(table, shuffle);
  return table.game;
}

/** Each with what `check` says of it. GAME stands for the game's id. */
const damages = [
  ["UPDATE events SET body = 'x' || body WHERE game = GAME AND seq = 3", /event 3 is damaged/],
  ["UPDATE events SET body = replace(body, 'd1-d2', 'a1-a2') WHERE game = GAME", /not legal/],
  ["DELETE FROM events WHERE game = GAME AND seq = 2", /log should have 6 events/],
  ["DELETE FROM events WHERE game = GAME", /should have 6 events|has no log/],
  ["DELETE FROM games WHERE id = GAME", /is not in the index/],
  ["UPDATE games SET status = 'over' WHERE id = GAME", /status "over", and the log "playing"/],
  ["UPDATE games SET card = '{' WHERE id = GAME", /card in the index is damaged/],
  ["UPDATE games SET card = replace(card, 'playing', 'over') WHERE id = GAME", /disagrees/],
  ["DELETE FROM deadlines WHERE game = GAME", /has no deadline/],
];

for (const [kind, makeStore] of Object.entries(stores)) {
  test(`${kind}: check names each damaged game, and /healthz reports one that is met`, async (t) => {
    const store = await makeStore(t);
    const server = await startServer(t, store.options);
    const [sound, ...games] = await Promise.all([0, ...damages].map(() => playedGame(server)));
    const whileRunning = await check(store);
    assert.deepEqual(
      [whileRunning.status, whileRunning.stdout],
      [0, "games: 10, events: 60, faults: 0\n"],
    );
    await server.stop();

    await store.run("UPDATE awake_count SET games = 3");
    assert.match((await check(store)).stdout, /^the index: it counts 3 games in play, and has 10/);
    await store.run("UPDATE awake_count SET games = 10");

    await store.run(damages.map(([sql], n) => sql.replace("GAME", `'${games[n]}'`)).join(";\n"));
    const { status, stdout } = await check(store);
    assert.equal(status, 1);
    const lines = stdout.split("\n");
    for (const [n, [sql, finding]] of damages.entries())
      assert.match(lines.find((line) => line.startsWith(`game ${games[n]}: `)) ?? sql, finding);
    assert.match(stdout, /faults: 9\n$/);

    await server.start();
    assert.equal(await health(server), "200 ok\n");
    for (const _ of [1, 2])
      assert.equal((await fetch(`${server.url}/api/games/${games[0]}`)).status, 503);
    assert.match(await health(server), /^207 1 game is damaged/);
    assert.match(await server.text("/metrics"), /^taflhall_games_damaged 1$/m);
    const healthcheck = await operate("healthcheck", "--port", `${server.port}`);
    assert.equal(healthcheck.status, 0);
    assert.match(healthcheck.stdout, /1 game is damaged/);
    await server.get(`/api/games/${sound}`);

    await store.run("UPDATE events SET body = substr(body, 2) WHERE body LIKE 'x%'");
    await server.get(`/api/games/${games[0]}`);
    assert.equal(await health(server), "200 ok\n");
    await server.stop();
  });

  test(`${kind}: check passes the released format, before it is migrated and after`, async (t) => {
    const store = await makeStore(t);
    await store.run(readFileSync(join(projectRoot, `tests/released/format-1.${kind}.sql`)));
    const before = await check(store);
    assert.equal(before.status, 0, before.stdout + before.stderr);
    assert.deepEqual(await store.rows("SELECT value FROM meta WHERE name = 'format'"), [["1"]]);
    await (await startServer(t, store.options)).stop();
    const after = await check(store);
    assert.equal(after.status, 0, after.stdout + after.stderr);
  });
}

test("a page of events that is overwritten fails /healthz and check", async (t) => {
  const store = await stores.sqlite();
  const server = await startServer(t, store.options);
  const { game } = await startGame(server);
  await server.stop();
  const [[page], [size]] = await store.rows(
    "SELECT rootpage FROM sqlite_master WHERE name = 'events'; PRAGMA page_size",
  );
  writeFileSync(store.place, readFileSync(store.place).fill(0xff, (page - 1) * size, page * size));

  const { status, stdout } = await check(store);
  assert.equal(status, 1);
  assert.match(stdout, new RegExp(`^the file: .*^game ${game}: `, "ms"));
  await server.start();
  assert.equal((await fetch(`${server.url}/api/games/${game}`)).status, 503);
  assert.match(await health(server), /^503 The store is damaged/);
  assert.match(await server.text("/metrics"), /^taflhall_store_corrupt 1$/m);
});

test("a file that is emptied or removed beside its WAL is refused, until it is restored", async (t) => {
  const server = await startServer(t);
  const { game } = await startGame(server);
  const [file, backup] = [join(server.data, "taflhall.sqlite3"), join(scratchFolder(), "backup")];
  await operate("backup", backup, "--data", server.data);
  await server.kill();
  const wal = readFileSync(`${file}-wal`);

  const refuses = async (...args) => {
    const { status, stderr } = await operate(...args, "--port", "0", "--data", server.data);
    assert.equal(status, 1, `${args}`);
    assert.match(stderr, /^taflhall-server: .*emptied or removed.*\n$/);
    assert.deepEqual(readFileSync(`${file}-wal`), wal);
  };
  truncateSync(file);
  for (const args of [[], ["check"], ["backup", `${backup}2`], ["ban", "Bran"]])
    await refuses(...args);
  rmSync(file);
  await refuses();

  assert.equal((await operate("check", backup)).status, 0);
  assert.equal((await operate("restore", backup, "--data", server.data)).status, 0);
  await server.start();
  await server.get(`/api/games/${game}`);
});

test("check does not pass an empty file", async () => {
  const file = join(scratchFolder(), "empty");
  writeFileSync(file, "");
  const { status, stderr } = await operate("check", file);
  assert.equal(status, 1);
  assert.match(stderr, /holds no taflhall data/);
});
