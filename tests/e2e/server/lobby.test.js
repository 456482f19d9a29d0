import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { playMoves } from "../../support/games.js";
import { scratchFolder } from "../../support/programs.js";
import { schemaFault } from "../../support/schema.js";
import { startGame, startServer } from "../../support/server.js";

const ids = (cards) => cards.map((card) => card.game);

test("the lobby lists public games, and follows them", async (t) => {
  const server = await startServer(t);
  const { game: live, astrid } = await startGame(server);
  const open = await astrid.ask({ type: "create", variant: "fidchell-9" });
  const hidden = await astrid.ask({ type: "create", variant: "fidchell", private: true });
  const cara = await server.guest("Cara");

  const lobby = await cara.ask({ type: "lobby" });
  assert.deepEqual(lobby.totals, { open: 1, live: 1, online: 3 });
  assert.deepEqual([ids(lobby.open), ids(lobby.live)], [[open.game], [live]]);
  await astrid.move(live, 0, "d1-d3");
  await cara.next("lobby", (update) => update.live[0].board.last?.move === "d1-d3");

  await cara.ask({ type: "join", game: hidden.game });
  assert.deepEqual(ids((await astrid.ask({ type: "games" })).games), [
    hidden.game,
    open.game,
    live,
  ]);
  assert.ok(
    !JSON.stringify([cara.all("lobby"), await server.get("/api/games")]).includes(hidden.game),
  );
});

test("a quiet lobby has the latest public games that were played out", async (t) => {
  const server = await startServer(t);
  const finish = async (terms) => {
    const table = await startGame(server, terms);
    await playMoves(table, ["d1-d3", "f4-f3"]);
    await table.bran.ask({ type: "resign", game: table.game });
    return table.game;
  };
  const cara = await server.guest("Cara");
  const recent = async () => (await cara.ask({ type: "lobby", subscribe: false })).recent;
  assert.equal(await recent(), undefined);
  const played = [];
  for (let n = 0; n < 5; n++) played.unshift(await finish());
  await finish({ private: true });
  const { game } = await cara.ask({ type: "create", variant: "tablut" });
  await cara.ask({ type: "abort", game });
  assert.deepEqual(ids(await recent()), played.slice(0, 4));
  assert.equal((await recent())[0].board.ply, 2);
  await startGame(server);
  assert.equal(await recent(), undefined);
});

test("a card tells a set-up position from the variant's own start", async (t) => {
  const server = await startServer(t);
  const astrid = await server.guest("Astrid");
  for (const position of ["/7/1t2t2/1K5/7/7/5T1/7/", "/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/"]) {
    const setup = { position, turn: "attackers" };
    await astrid.ask({ type: "create", variant: "brandubh", setup });
  }
  const { open } = await astrid.ask({ type: "lobby" });
  assert.deepEqual(
    open.map((card) => card.set_up),
    [undefined, true],
  );
});

test("a game that format 1 stored gains the mark of a set-up position", async (t) => {
  const data = scratchFolder();
  const input = readFileSync(new URL("../../released/format-1.sqlite.sql", import.meta.url));
  execFileSync("sqlite3", ["-bail", join(data, "taflhall.sqlite3")], { input });
  const server = await startServer(t, { data });
  const { games } = await server.get("/api/games");
  assert.deepEqual(ids(games.filter((card) => card.set_up)), ["9ckkms51dv4x"]);
});

test("lists are bounded, and /api/games pages through the rest", async (t) => {
  const server = await startServer(t);
  const astrid = await server.guest("Astrid");
  const games = [];
  for (let n = 0; n < 30; n++)
    games.unshift((await astrid.ask({ type: "create", variant: "fidchell" })).game);
  await astrid.ask({ type: "resign", game: games[3] });
  const lobby = await astrid.ask({ type: "lobby", subscribe: false });
  assert.deepEqual([lobby.totals.open, lobby.open.length], [29, 24]);

  const listed = [];
  for (let query = ""; query !== null; ) {
    const page = await server.get(`/api/games?limit=10${query}`);
    assert.equal(schemaFault("gamePage", page), undefined);
    assert.equal(page.games.length, 10);
    listed.push(...ids(page.games));
    query = page.next && `&before=${page.next}`;
  }
  assert.deepEqual(listed, games);
  assert.deepEqual(ids((await server.get("/api/games?status=over")).games), [games[3]]);
});

test("a repeated key gives the same game, to the same player alone", async (t) => {
  const server = await startServer(t);
  const [astrid, bran] = [await server.guest("Astrid"), await server.guest("Bran")];
  const create = { type: "create", variant: "hnefatafl", key: "first" };
  const { game, side } = await astrid.ask(create);
  assert.notEqual((await bran.ask(create)).game, game);
  await server.kill();
  await server.start();
  const repeat = await (await server.reconnect(astrid)).ask(create);
  assert.deepEqual([repeat.game, repeat.side], [game, side]);
});

test("a new name shows in unfinished games and on returning", async (t) => {
  const server = await startServer(t);
  const { astrid, bran } = await startGame(server);
  await astrid.ask({ type: "rename", name: " Ástríðr " });
  await bran.next("state", (state) => state.players.attackers.name === "Ástríðr");
  assert.equal((await server.reconnect(astrid)).player.name, "Ástríðr");
});

test("a token is neither stored nor logged", async (t) => {
  const server = await startServer(t);
  const { token, player } = await server.guest("Astrid");
  const stored = readdirSync(server.data)
    .map((file) => readFileSync(join(server.data, file), "latin1"))
    .join();
  assert.ok(stored.includes(player.id));
  assert.ok(!stored.includes(token) && !server.log.includes(token));
});

test("every variant can be drawn, explained and started", async (t) => {
  const server = await startServer(t);
  const astrid = await server.guest("Astrid");
  const { variants } = astrid.welcome;
  assert.deepEqual(
    variants.slice(0, 2).map(({ id }) => id),
    ["hnefatafl", "fidchell"],
  );
  assert.deepEqual(variants[0].special, { corners: ["a1", "k1", "a11", "k11"], throne: ["f6"] });
  for (const { id, start } of variants) {
    assert.ok(
      (await astrid.ask({ type: "rules", variant: id })).topics.some((topic) => topic.example),
    );
    const { game } = await astrid.ask({ type: "create", variant: id });
    assert.deepEqual((await astrid.next("state", (state) => state.game === game)).start, start);
  }
});
