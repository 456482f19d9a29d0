// ./run bench explorer [sqlite|postgresql] [ARCHIVED] [PLAYED]: how fast the
// explorer answers, and what filling it costs a player's moves. See docs/performance.md.
import { execFile, execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { Agent, get } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { program, scratchFolder } from "../../support/programs.js";
import { Server } from "../../support/server.js";
import { stores } from "../../support/stores.js";
import { quantile } from "../harness/report.js";
import { Line } from "../line.js";

const [kind = "sqlite", archived = "100000", played = "2000"] = process.argv.slice(2);
const gamesAtOnce = 16;
const asksEach = 500;

const agent = new Agent({ keepAlive: true });
const movesOf = (row) => row.split(",")[0].split(" ");

function randomRows(count) {
  const options = { encoding: "utf8", maxBuffer: 1 << 30 };
  return execFileSync(program("../bench/explorer_games"), [count], options).trim().split("\n");
}

function report(label, times) {
  const [median, p99, worst] = [0.5, 0.99, 1].map((share) => quantile(times, share).toFixed(2));
  console.log(`${label}: median ${median} ms, p99 ${p99} ms, worst ${worst} ms`);
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function explore(server, query) {
  return new Promise((resolve, reject) => {
    get(`${server.url}/api/explorer?variant=copenhagen&${query}`, { agent }, async (response) => {
      const body = Buffer.concat(await response.toArray());
      response.statusCode === 200 ? resolve(body) : reject(new Error(`${query}: ${body}`));
    }).on("error", reject);
  });
}

async function playGame(players, moves, send = (ask) => ask(), terms = {}) {
  const create = { type: "create", variant: "copenhagen", side: "attackers", ...terms };
  const { game } = await players[0].ask(create);
  await players[1].ask({ type: "join", game });
  for (const [ply, move] of moves.entries())
    await send(() => players[ply % 2].ask({ type: "move", game, ply, move }));
  await players[0].ask({ type: "resign", game });
  await Promise.all(players.map((player) => player.ask({ type: "leave", game })));
}

/** Two bystanders move every 20 ms, in private games, for as long as `work` takes. */
async function timeMovesDuring(label, bystanders, moves, work) {
  const times = [];
  let isDone = false;
  const send = async (ask) => {
    times.push(await timed(ask));
    await sleep(20);
  };
  const playing = (async () => {
    while (!isDone) await playGame(bystanders, moves, send, { private: true });
  })();
  const tookMs = await timed(work);
  isDone = true;
  await playing;
  report(`A move, in ${(tookMs / 1000).toFixed(0)} s of ${label}`, times);
}

async function measure(server, where) {
  const guests = (...names) => Promise.all(names.map((name) => Line.guest(server.socketUrl, name)));
  const [bystanders, regulars] = [await guests("Ulf", "Gro"), await guests("Astrid", "Bran")];
  await regulars[0].ask({ type: "register", name: "Astrid", password: "correct horse" });
  const rows = randomRows(archived);
  const file = join(scratchFolder(), "games.csv");
  writeFileSync(file, rows.join("\n"));
  const line = movesOf(rows[0]);

  await timeMovesDuring("nothing else", bystanders, line, () => sleep(10_000));
  const args = ["add-archive", file, "--variant", "copenhagen", ...where];
  await timeMovesDuring("add-archive", bystanders, line, () =>
    promisify(execFile)(program("taflhall-server"), args),
  );

  const unplayed = randomRows(played);
  const playOn = async () => {
    while (unplayed.length > 0) await playGame(regulars, movesOf(unplayed.pop()));
  };
  await Promise.all(Array.from({ length: gamesAtOnce }, playOn));
  await timeMovesDuring("counting a backlog", bystanders, line, () => sleep(10_000));
  const ownGames = async () => JSON.parse(await explore(server, "player=Astrid")).games;
  const left = played - (await ownGames());
  const tookMs = await timed(async () => {
    while ((await ownGames()) < played) await sleep(100);
  });
  console.log(`With nobody playing, ${left} games were counted in ${(tookMs / 1000).toFixed(1)} s`);

  const after = (row, plies) => `moves=${movesOf(row).slice(0, plies)}`;
  for (const [label, queryFor] of Object.entries({
    "The start": () => "",
    "After two moves": (row) => after(row, 2),
    "After twenty moves": (row) => after(row, 20),
    "One player, at the start": () => "player=Astrid",
    "One player, after two moves": (row) => `player=Astrid&${after(row, 2)}`,
  })) {
    const times = [];
    for (const row of rows.slice(0, asksEach))
      times.push(await timed(() => explore(server, queryFor(row))));
    report(label, times);
  }
}

const endings = [];
const store = await stores[kind]({ after: (ending) => endings.push(ending) });
const server = new Server(store.options);
await server.start();
try {
  await measure(server, store.options.flags ?? ["--data", server.data]);
  const size = store.isShared
    ? "SELECT pg_database_size(current_database())"
    : "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
  console.log(`The store holds ${((await store.rows(size))[0][0] / 2 ** 20).toFixed(0)} MiB`);
} finally {
  agent.destroy();
  await server.stop();
  for (const end of endings) await end();
}
