import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { playAtRandom, seededRandom } from "../../support/games.js";
import { cleanEnvironment, eventually, program, scratchFolder } from "../../support/programs.js";
import { startGame, startServer } from "../../support/server.js";

function subcommand(...args) {
  return new Promise((resolve) => {
    execFile(
      program("taflhall-server"),
      args,
      { env: cleanEnvironment() },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, output: stdout + stderr }),
    );
  });
}

async function fails(args, cause) {
  const { status, output } = await subcommand(...args);
  assert.equal(status, 1, output);
  assert.match(output, cause);
}

test("metrics count connections, games, moves and refusals, and time moves and commits", async (t) => {
  const server = await startServer(t);
  const { game, astrid, bran } = await startGame(server);
  await astrid.move(game, 0, "d1-d3");
  await bran.refused("illegal_move", { type: "move", game, ply: 1, move: "a1-a2" });
  await bran.ask({ type: "resign", game });
  const lines = (await server.text("/metrics")).split("\n");
  for (const line of [
    "connections 2",
    "players_online 2",
    "games_loaded 1",
    "games_created_total 1",
    "games_finished_total 1",
    "moves_total 1",
    'refusals_total{code="illegal_move"} 1',
    "move_seconds_count 1",
  ]) {
    assert.ok(lines.includes(`taflhall_${line}`), `${line} in ${lines.join("\n")}`);
  }
  assert.ok(lines.some((line) => /^taflhall_commit_seconds_count ([5-9]|\d\d)$/.test(line)));
});

test("JSON logs are one object a line, whatever they quote, and hold no token", async (t) => {
  const data = join(scratchFolder(), 'a "quoted"\nfolder');
  const server = await startServer(t, {
    data,
    flags: ["--log-format", "json", "--log-level", "debug"],
  });
  const { game, astrid } = await startGame(server);
  await server.reconnect(astrid);
  await (await server.connect()).refused("bad_token", {
    type: "hello",
    protocol: 1,
    token: `${astrid.token}0`,
  });
  await server.stop();
  const entries = server.log
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.ok(entries[0].message.endsWith(data) && Date.parse(entries[0].time) > 0);
  assert.ok(entries.some(({ level, message }) => level === "debug" && message.includes(game)));
  assert.ok(!server.log.includes(astrid.token));
});

test("with the disk full, moves are refused and never shown, and play resumes when it clears", async (t) => {
  const server = await startServer(t);
  const { game, astrid, bran } = await startGame(server);
  const limitFiles = (bytes) =>
    execFileSync("prlimit", ["--pid", `${server.process.pid}`, `--fsize=${bytes}:`]);
  const healthcheck = ["healthcheck", "--port", `${server.port}`];
  const move = { type: "move", game, ply: 0, move: "d1-d3" };

  limitFiles(statSync(join(server.data, "taflhall.sqlite3-wal")).size);
  await astrid.refused("unavailable", move);
  await astrid.refused("unavailable", { type: "create", variant: "fidchell" });
  assert.equal((await fetch(`${server.url}/healthz`)).status, 503);
  await fails(healthcheck, /answered 503/);
  await (await server.reconnect(bran)).ask({ type: "watch", game });
  await bran.drain();
  assert.deepEqual(
    bran.all("state").map(({ ply }) => ply),
    [0],
  );

  limitFiles("unlimited");
  assert.equal((await subcommand(...healthcheck)).status, 0);
  await astrid.move(game, 0, "d1-d2");
  await eventually(() => /the store is failing.*the store is working again/s.test(server.log));
  await server.kill();
  await fails(healthcheck, /no answer from 127.0.0.1/);
  await server.start();
  assert.deepEqual(
    (await server.get(`/api/games/${game}`)).history.map((played) => played.move),
    ["d1-d2"],
  );
});

test("a backup taken during play restores its games and players", async (t) => {
  const server = await startServer(t);
  const [still, busy] = [
    await startGame(server),
    await startGame(server, { variant: "fidchell-13" }),
  ];
  await still.astrid.move(still.game, 0, "d1-d3");
  const isDone = ({ ply }) => ply >= 60;
  const play = [busy.astrid, busy.bran].map((client, n) =>
    playAtRandom(client, busy.game, busy.states[n], seededRandom(n + 1), isDone),
  );
  const file = join(scratchFolder(), "backup.sqlite3");
  assert.equal((await subcommand("backup", file, "--data", server.data)).status, 0);
  assert.equal(statSync(file).mode & 0o777, 0o600);
  await Promise.all(play);
  const { history } = await server.get(`/api/games/${busy.game}`);
  await still.bran.ask({ type: "resign", game: still.game });

  await fails(["--data", server.data, "backup", file], /exists already/);
  await fails(["restore", file, "--data", server.data], /another taflhall-server is using/);
  await server.kill(); // which leaves a -wal file that must not reach the restored data
  assert.match(
    (await subcommand("restore", file, "--data", server.data)).output,
    /now in .*replaced-/,
  );
  await server.start();
  const restored = await server.get(`/api/games/${busy.game}`);
  assert.deepEqual(restored.history, history.slice(0, restored.ply));
  const bran = await server.reconnect(still.bran);
  await bran.ask({ type: "join", game: still.game });
  await bran.move(still.game, 1, "f4-f3");
});

test("a backup or a restore that cannot be done says why and changes nothing", async () => {
  const [data, folder] = [scratchFolder(), scratchFolder()];
  const file = join(folder, "file");
  await fails(["backup", file, "--data", data], /there is no .*taflhall.sqlite3/);
  await fails(["restore", file, "--data", data], /no such file/);
  writeFileSync(file, "");
  await fails(["restore", file, "--data", data], /not a taflhall backup/);
  writeFileSync(file, "some other file ".repeat(100));
  await fails(["restore", file, "--data", data], /not a database/);
  assert.deepEqual([readdirSync(data), readdirSync(folder)], [[], ["file"]]);
});
