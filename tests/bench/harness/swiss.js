// A Swiss in which every player follows the standings, and is called to each game.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { pingDuring } from "./bystander.js";
import { connect } from "./connect.js";

/** Gives the next game that the player is told has begun. */
async function nextGame(player) {
  const [game] = await once(player.socket, "game");
  return game;
}

async function enter(server, tournament, name) {
  const player = await connect(server, { name });
  player.socket.on("message", (frame) => {
    if (frame.length < 1000 && frame.includes('"game_started"'))
      player.socket.emit("game", JSON.parse(frame).game);
  });
  await player({ type: "join_tournament", tournament });
  await player({ type: "tournament", tournament });
  return player;
}

/** Gives each player's next game once all have one, and how long that took from `cause`. */
async function timeStart(players, cause) {
  const called = Promise.all(players.map(nextGame));
  const start = performance.now();
  await cause();
  const games = await called;
  return { games, ms: performance.now() - start };
}

/** One player of each game resigns it. Ties are left, as in a real field. */
function resignAll(players, games, seed) {
  const losers = new Map();
  for (const [at, game] of games.entries()) {
    if (!losers.has(game) || (at * 7 + seed) % 3 > 0) losers.set(game, players[at]);
  }
  return Promise.all([...losers].map(([game, player]) => player({ type: "resign", game })));
}

/** Gives how long each round took to start, and a bystander's round trips meanwhile. */
export async function playSwiss(server, { pairs, rounds }) {
  const organiser = await connect(server, { name: "Organiser" });
  await organiser({ type: "register", name: "Organiser", password: "correct horse" });
  const clock = { initial_ms: 600_000, increment_ms: 0 };
  const terms = { name: "Open", format: "swiss", variant: "hnefatafl", clock, rounds };
  const { tournament } = await organiser({ type: "create_tournament", ...terms });
  const players = [];
  while (players.length < 2 * pairs)
    players.push(await enter(server, tournament, `Player ${players.length}`));

  const startsMs = [];
  const trips = await pingDuring(server, async () => {
    let cause = () => organiser({ type: "start_tournament", tournament });
    for (let round = 0; round < rounds; round++) {
      const first = await timeStart(players, cause);
      startsMs.push(first.ms);
      const second = await timeStart(players, () => resignAll(players, first.games, round));
      cause = () => resignAll(players, second.games, round + 1);
      await sleep(200);
    }
  });
  return { startsMs, trips };
}
