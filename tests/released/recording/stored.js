// Puts one of every kind of thing in a store, and then looks at it all.
import { execFileSync } from "node:child_process";
import { goldWins, kingEscapes } from "../../support/games.js";
import { program } from "../../support/programs.js";
import { lastStep, password, seat } from "./conversation.js";

/** Plays each move for whoever has the turn. A null stands for any legal one. */
async function playOn(players, game, moves) {
  for (const move of moves) {
    for (const player of players) await player.drain();
    const latest = players.map((player) =>
      player.all("state").findLast((state) => state.game === game),
    );
    const mover = latest.findIndex(({ legal }) => legal);
    const { ply, legal } = latest[mover];
    await players[mover].ask({ type: "move", game, ply, move: move ?? legal[0] });
  }
}

/** Gives the players, and the ids of the games by name. */
export async function fill(server) {
  const names = ["Astrid", "Bran", "Edda", "Finn", "Þóra"];
  const [astrid, bran, edda, finn, thora] = await Promise.all(
    names.map((name) => server.guest(name)),
  );
  for (const player of [astrid, bran, edda, finn])
    await player.ask({ type: "register", name: player.player.name, password });
  const games = {};
  const start = async (name, create, moves = [null, null]) => {
    games[name] = await seat(astrid, bran, create);
    await playOn([astrid, bran], games[name], moves);
    return games[name];
  };
  const agree = async (game, what) => {
    await astrid.ask({ type: "offer", game, what });
    await bran.ask({ type: "accept", game, what });
  };

  for (const { id } of astrid.welcome.variants) {
    await start(`live ${id}`, { variant: id });
    await bran.ask({ type: "resign", game: await start(`over ${id}`, { variant: id }) });
  }
  const clock = { initial_ms: 10_800_000, increment_ms: 5000 };
  await agree(await start("escape", { variant: "hnefatafl", rated: true }, kingEscapes), "rematch");
  await start("eliminated", { variant: "fidchell", private: true }, goldWins);
  await agree(await start("drawn", { variant: "brandubh", rated: true, clock }), "draw");
  await agree(
    await start("taken back", { variant: "brandubh", clock: { per_move_ms: 86_400_000 } }),
    "takeback",
  );
  await start("custom", { variant: "dim:5 name:Small start:/2t2/5/t1K1t/5/2t2/" }, [null]);
  const timed = await start(
    "timed",
    { variant: "hnefatafl", rated: true, clock },
    kingEscapes.slice(0, 4),
  );
  await astrid.ask({ type: "offer", game: timed, what: "draw" });
  await bran.ask({ type: "decline", game: timed, what: "draw" });
  await bran.ask({ type: "offer", game: timed, what: "draw" });
  await astrid.ask({ type: "chat", game: timed, text: 'It\'s "close"; góða skemmtun' });
  await thora.ask({ type: "chat", game: timed, text: "The king has a way out." });
  const flagged = await start("flagged", { variant: "brandubh", clock: { initial_ms: 1000 } });
  await astrid.next("state", ({ game, result }) => game === flagged && result);

  const open = async (name, player, create) => {
    games[name] = (
      await player.ask({ type: "create", variant: "brandubh", side: "attackers", ...create })
    ).game;
  };
  await open("seek", astrid, { key: "kept" });
  await open("challenge", astrid, { opponent: "Bran" });
  const raven = await (await server.connect()).hello({ name: "Raven", bot: true });
  await open("computer", raven, { computer: 3, setup: { ...lastStep, turn: "attackers" } });
  const imported = await fetch(`${server.url}/api/import?variant=hnefatafl`, {
    method: "POST",
    body: kingEscapes.join(" "),
  });
  games.imported = (await imported.json()).games[0].game;
  await edda.ask({ type: "delete_account", password });
  execFileSync(program("taflhall-server"), ["ban", "Finn", "--data", server.data]);
  return {
    tokens: { astrid: astrid.token, bran: bran.token, thora: thora.token, raven: raven.token },
    games,
  };
}

export async function inspect(recorder, { tokens, games }) {
  const visitor = await recorder.person("visitor");
  for (const name of ["Astrid", "Edda", "Finn"])
    await visitor.ask({ type: "sign_in", name, password });
  await visitor.ask({ type: "hello", protocol: 1, name: "edda" });
  const people = {};
  for (const [who, token] of Object.entries(tokens))
    people[who] = await recorder.person(who, { token });
  const { astrid, bran, thora, raven } = people;

  for (const game of Object.values(games)) await recorder.fetch(`/api/games/${game}`);
  await recorder.fetch(`/api/games/${games.escape}.otg`);
  await recorder.fetch("/api/games?limit=3");
  await astrid.ask({ type: "profile", player: "Astrid" });
  await thora.ask({ type: "leaderboard", variant: "hnefatafl" });
  await thora.ask({ type: "watch", game: games.timed });

  await astrid.ask({ type: "accept", game: games.timed, what: "draw" });
  await astrid.ask({ type: "chat", game: games.timed, text: "Well played." });
  await astrid.ask({ type: "create", variant: "brandubh", key: "kept" });
  await thora.ask({ type: "seek", variant: "brandubh" });
  await bran.ask({ type: "join", game: games.challenge });
  await astrid.ask({ type: "move", game: games["live fidchell"], ply: 2, move: "d4" });
  await raven.ask({ type: "join", game: games.computer });
  await raven.ask({ type: "move", game: games.computer, ply: 0, move: "d7-e7" });
  await raven.await("state", ({ result }) => result);
  await bran.ask({ type: "create", variant: "tablut", side: "attackers" });
  await recorder.fetch("/api/games?limit=2");
}
