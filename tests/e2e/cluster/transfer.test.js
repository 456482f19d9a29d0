// taflhall-server transfer: from a data folder to PostgreSQL.
import assert from "node:assert/strict";
import { test } from "node:test";
import { columnsOf, readRecording } from "../../released/playback/dumps.js";
import { operate, password, register, seat } from "../../support/cluster.js";
import { kingEscapes, playMoves, shuffle } from "../../support/games.js";
import { startPostgres, withoutFsync } from "../../support/postgres.js";
import { scratchFolder } from "../../support/programs.js";
import { startServer } from "../../support/server.js";
import { stores } from "../../support/stores.js";

const postgres = await startPostgres(withoutFsync);

const transfer = (data, url) => operate("transfer", "--data", data, "--database", url);

async function assertRefused(data, url, reason) {
  const { status, stderr } = await transfer(data, url);
  assert.equal(status, 1, stderr);
  assert.match(stderr, /^taflhall-server: .+\n$/);
  assert.match(stderr, reason);
}

async function pagesOf(server) {
  const pages = [await server.get("/api/games?limit=2")];
  while (pages.at(-1).next)
    pages.push(await server.get(`/api/games?limit=2&before=${pages.at(-1).next}`));
  return pages;
}

/** What a visitor can see of the club. */
async function survey(server, visitor, finished) {
  const client = await server.reconnect(visitor);
  return {
    welcome: client.welcome,
    profile: await client.ask({ type: "profile", player: "Astrid" }),
    leaderboard: await client.ask({ type: "leaderboard", variant: "hnefatafl" }),
    state: await server.get(`/api/games/${finished}`),
    record: await server.text(`/api/games/${finished}.otg`),
    pages: await pagesOf(server),
  };
}

test("an installation moves whole, and play goes on", async (t) => {
  const old = await startServer(t);
  const [astrid, bran, guest] = await Promise.all(
    ["Astrid", "Bran", `Þór "\\{,}' 🐺`].map((name) => old.guest(name)),
  );
  await Promise.all([astrid, bran].map(register));
  const finished = await seat(astrid, bran, { rated: true });
  await playMoves(finished, kingEscapes);
  const live = await seat(astrid, guest, { clock: { initial_ms: 600_000, increment_ms: 0 } });
  const { game } = live;
  await playMoves(live, shuffle.slice(0, 2));
  await guest.ask({ type: "chat", game, text: `Skål! "\\n" 🍺` });
  const line = await astrid.next("chat");
  const keyed = { type: "create", variant: "fidchell", key: "kept" };
  const waiting = await guest.ask(keyed);
  for (let count = 0; count < 3; count++) await bran.ask({ type: "create", variant: "hnefatafl" });
  const before = await survey(old, guest, finished.game);
  await old.stop();

  const url = await postgres.freshDatabase();
  const { status, stdout, stderr } = await transfer(old.data, url);
  assert.equal(status, 0, stderr);
  assert.match(stdout, /^transferred \d+ rows/);
  assert.match(stderr, /^games: 6 of 6$/m);

  const server = await startServer(t, { flags: ["--database", url] });
  assert.deepEqual(await survey(server, guest, finished.game), before);
  assert.equal(before.profile.ratings[0].games, 1);

  const door = await server.connect();
  const signedIn = await door.ask({ type: "sign_in", name: "Astrid", password });
  const [astridAgain, guestAgain] = await Promise.all(
    [signedIn, guest].map((client) => server.reconnect(client)),
  );
  await astridAgain.ask({ type: "join", game });
  assert.deepEqual(await astridAgain.next("chat"), { ...line, recent: true });
  const { clock } = await astridAgain.move(game, 2, shuffle[2]);
  assert.equal(clock.running, "defenders");
  assert.ok(clock.remaining_ms.attackers <= 600_000);
  assert.equal(await postgres.sql(url, "SELECT game FROM deadlines"), game);
  await astridAgain.ask({ type: "chat", game, text: "Skål!" });
  assert.equal((await astridAgain.next("chat")).line, line.line + 1);

  assert.equal((await guestAgain.ask(keyed)).game, waiting.game);
  const fresh = await guestAgain.ask({ type: "create", variant: "hnefatafl" });
  const ids = (pages) => pages.flatMap(({ games }) => games.map((card) => card.game));
  assert.deepEqual(ids(await pagesOf(server)), [fresh.game, ...ids(before.pages)]);
});

test("every value of every table arrives", async (t) => {
  const [from, to] = [await stores.sqlite(), await stores.postgresql(t)];
  await from.run(readRecording("format-2.sqlite.sql"));
  assert.equal((await transfer(from.options.data, to.place)).status, 0);

  const arrived = (await columnsOf(to)).map(([table, column]) => `${table}.${column}`);
  const tables = {};
  for (const [table, column] of await columnsOf(from)) {
    if (!arrived.includes(`${table}.${column}`)) continue; // how SQLite finds a game's events
    tables[table] = `${tables[table] ?? `'${table}'`}, coalesce(CAST(${column} AS TEXT), 'NULL')`;
  }
  const query = Object.entries(tables).map(([table, values]) => `SELECT ${values} FROM ${table};`);
  const linesOf = async (store) => (await store.run(query.join("\n"))).split("\n").sort();
  assert.ok(tables.study_chapters);
  assert.deepEqual(await linesOf(to), await linesOf(from));
});

test("a database that the first release used is refused, and is not migrated", async (t) => {
  const [from, to] = [await stores.sqlite(), await stores.postgresql(t)];
  await from.run(readRecording("format-1.sqlite.sql"));
  await to.run(readRecording("format-1.postgresql.sql"));
  const before = await columnsOf(to);
  await assertRefused(from.options.data, to.place, /has players or games already/);
  assert.deepEqual(await columnsOf(to), before);
});

test("it needs a folder and a database that are idle, and the database empty", async (t) => {
  const old = await startServer(t);
  await old.guest("Astrid");
  const url = await postgres.freshDatabase();
  await assertRefused(old.data, url, /another|in use/i);
  await old.stop();
  await assertRefused(scratchFolder(), url, /no /);

  const node = await startServer(t, { flags: ["--database", url] });
  await node.text("/healthz"); // by which time it has made itself known
  await assertRefused(old.data, url, /a server is running/);
  await node.stop();

  assert.equal((await transfer(old.data, url)).status, 0);
  await assertRefused(old.data, url, /has players or games already/);
  assert.equal(await postgres.sql(url, "SELECT name FROM players"), "Astrid");
});
