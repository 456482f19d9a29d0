import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { playMoves } from "../../support/games.js";
import { program } from "../../support/programs.js";
import { startGame, startServer } from "../../support/server.js";

const password = "correct horse";

test("a real clock is measured by pings, survives SIGKILL, and runs out", async (t) => {
  const server = await startServer(t);
  const table = await startGame(server, { clock: { initial_ms: 600_000, increment_ms: 0 } });
  await playMoves(table, ["d1-d2", "f4-f3"]);
  await server.kill();
  await server.start();
  const astrid = await server.reconnect(table.astrid);
  const pinged = once(astrid.socket, "ping");
  await astrid.ask({ type: "join", game: table.game });
  assert.equal((await astrid.next("state")).clock.running, "attackers");
  await pinged;

  const bullet = await startGame(server, { clock: { initial_ms: 1000, increment_ms: 0 } });
  await playMoves(bullet, ["d1-d2", "f4-f3"]);
  const { result } = await bullet.bran.next("state", ({ status }) => status === "over");
  assert.deepEqual(result, { winner: "defenders", reason: "timeout" });
});

test("every message of a rated pair of games fits the schema", async (t) => {
  const server = await startServer(t);
  const players = [await server.guest("Astrid"), await server.guest("Bran")];
  const seek = { type: "seek", variant: "tablut", rated: true, clock: { per_move_ms: 86_400_000 } };
  for (const client of players)
    await client.ask({ type: "register", name: client.player.name, password });
  const [astrid, bran] = players;
  const [{ game }, other] = await Promise.all([astrid.ask(seek), bran.ask(seek)]);
  assert.equal(other.game, game);
  assert.equal((await astrid.ask({ type: "tv" })).game, game);
  await astrid.ask({ type: "chat", game, text: "Good luck" });
  assert.equal((await bran.next("chat")).from.registered, true);
  await bran.ask({ type: "resign", game });
  await bran.ask({ type: "offer", game, what: "rematch" });
  await astrid.ask({ type: "accept", game, what: "rematch" });
  assert.equal((await bran.next("state", ({ series }) => series)).series.number, 2);
  await astrid.ask({ type: "create", variant: "fidchell", opponent: "bran" });
  assert.equal((await bran.next("challenge")).card.invited.name, "Bran");
  assert.equal((await bran.ask({ type: "profile", player: "Astrid" })).ratings[0].rating, 1662);
  assert.equal((await bran.ask({ type: "leaderboard", variant: "tablut" })).standings.length, 2);
  assert.match((await bran.ask({ type: "records", player: "Astrid" })).text, /\[variant:tablut\]/);
  await bran.ask({ type: "sign_out" });
  assert.equal(await bran.closed, 1000);
});

test("a password is stored only as Argon2id, and the operator can reset it and ban", async (t) => {
  const server = await startServer(t, { flags: ["--log-level", "debug", "--chat", "off"] });
  const operator = (...args) =>
    execFileSync(program("taflhall-server"), [...args, "--data", server.data], {
      encoding: "utf8",
      stdio: "pipe",
    });
  const astrid = await server.guest("Astrid");
  assert.equal(astrid.welcome.chat, false);
  await astrid.ask({ type: "register", name: "Astrid", password });
  const stored = readdirSync(server.data)
    .map((file) => readFileSync(join(server.data, file), "latin1"))
    .join();
  assert.ok(stored.includes("$argon2id$") && !stored.includes(password));

  const [, fresh] = /The new password is (\w+)/.exec(operator("reset-password", "astrid"));
  const stranger = await server.connect();
  await stranger.refused("bad_credentials", { type: "sign_in", name: "Astrid", password });
  await stranger.refused("bad_token", { type: "hello", protocol: 1, token: astrid.token });
  const { token } = await stranger.ask({ type: "sign_in", name: "Astrid", password: fresh });

  assert.equal(operator("ban", "Astrid"), "Astrid is banned\n");
  await stranger.refused("banned", { type: "hello", protocol: 1, token });
  assert.equal(await astrid.closed, 1000);
  operator("unban", astrid.player.id);
  await server.reconnect({ token });
  assert.throws(() => operator("ban", "Nobody"), /neither an account's name nor a player's id/);
  assert.ok(!server.log.includes(password) && !server.log.includes(fresh));
});
