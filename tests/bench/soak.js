// node tests/bench/soak.js [GAMES]: whether memory or start-up time grows with the archive.
// It starts its own servers, on loopback, and needs Linux's /proc. See docs/performance.md.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { goldWins, kingEscapes } from "../support/games.js";
import { Server } from "../support/server.js";
import { Line } from "./line.js";

const pairs = 50;
const gamesEachPair = 10;
const starts = 21;
const scripts = [
  { variant: "hnefatafl", side: "attackers", moves: kingEscapes.slice(0, 4) },
  { variant: "fidchell", side: "gold", moves: goldWins.slice(0, 4) },
];

const mebibytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MiB`;

function residentBytes(server) {
  const status = readFileSync(`/proc/${server.process.pid}/status`, "utf8");
  return 1024 * Number(/VmRSS:\s*(\d+) kB/.exec(status)[1]);
}

function storedBytes({ data }) {
  return readdirSync(data).reduce((sum, name) => sum + statSync(join(data, name)).size, 0);
}

async function playGame(players, { variant, side, moves }) {
  const { game } = await players[0].ask({ type: "create", variant, side });
  await players[1].ask({ type: "join", game });
  for (const [ply, move] of moves.entries()) {
    await players[ply % 2].ask({ type: "move", game, ply, move });
  }
  await players[0].ask({ type: "resign", game });
  await Promise.all(players.map((player) => player.ask({ type: "leave", game })));
}

/** Guests come and go too, so that a leak for each player or connection would show. */
async function playGames(server, games) {
  const began = performance.now();
  let [begun, finished] = [0, 0];
  const report = () => {
    const seconds = ((performance.now() - began) / 1000).toFixed(0);
    console.log(`  ${finished} games, ${seconds} s, ${mebibytes(residentBytes(server))} resident`);
  };
  const host = async () => {
    while (begun < games) {
      const names = ["Astrid", "Bran"];
      const players = await Promise.all(names.map((name) => Line.guest(server.socketUrl, name)));
      for (let played = 0; played < gamesEachPair && begun < games; played++) {
        await playGame(players, scripts[begun++ % scripts.length]);
        if (++finished % (games / 10) === 0) report();
      }
      for (const player of players) player.socket.close();
    }
  };
  await Promise.all(Array.from({ length: pairs }, host));
}

async function countFinished(server) {
  let count = 0;
  for (let before = ""; ; ) {
    const { games, next } = await server.get(`/api/games?status=over&limit=100${before}`);
    count += games.length;
    if (!next) return count;
    before = `&before=${encodeURIComponent(next)}`;
  }
}

async function fillArchive(games) {
  console.log(`Playing ${games} games on a new server`);
  const server = new Server({ env: { TAFLHALL_RATE_LIMITS: "off" } });
  process.on("exit", () => server.process?.kill("SIGKILL"));
  await server.start();
  await playGames(server, games);
  assert.equal(await countFinished(server), games);
  await server.stop();
  console.log(`  ${mebibytes(storedBytes(server))} on disk`);
  return { games, server, startsMs: [] };
}

/** Until it has listed games, so that work put off until the first request counts too. */
async function timeStart(server) {
  server.port = 0;
  const began = performance.now();
  await server.start();
  await server.get("/api/games");
  const elapsed = performance.now() - began;
  await server.stop();
  return elapsed;
}

const games = Number(process.argv[2] ?? 100_000);
if (!(games > 0 && games % 100 === 0)) {
  console.error("Usage: node tests/bench/soak.js [GAMES], where GAMES is a multiple of 100");
  process.exit(2);
}
process.on("SIGINT", () => process.exit(130)); // so that the scratch folders are removed

const archives = [await fillArchive(games / 10), await fillArchive(games)];
// In turn, so that other load on the machine falls on both alike.
for (let round = 0; round < starts; round++) {
  for (const { server, startsMs } of archives) startsMs.push(await timeStart(server));
}
for (const archive of archives) {
  const sorted = archive.startsMs.sort((a, b) => a - b).map((ms) => ms.toFixed(1));
  const spread = `${sorted[0]} to ${sorted.at(-1)}`;
  console.log(`Start-up with ${archive.games} games: median ${sorted[starts >> 1]} ms (${spread})`);
}
