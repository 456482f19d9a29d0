// Every request, event and route of the protocol, and most of its refusals.
import { kingEscapes } from "../../support/games.js";

export const password = "correct horse";

/** The king can only run for a corner, so the computer's move and the analysis are certain. */
export const lastStep = { position: "/3K1t1/7/1t5/7/7/7/3t3/", turn: "defenders" };

export async function seat(one, two, create) {
  const side = create.variant.startsWith("fidchell") ? "gold" : "attackers";
  const { game } = await one.ask({ type: "create", side, ...create });
  await two.ask({ type: "join", game });
  return game;
}

async function play(recorder, astrid, bran, cara) {
  const game = await seat(astrid, bran, {
    variant: "brandubh",
    key: "first",
    clock: { initial_ms: 600_000, increment_ms: 2000 },
  });
  await cara.ask({ type: "join", game });
  await cara.ask({ type: "watch", game });
  await cara.await("presence");
  const move = (player, ply, text, epoch = 0) =>
    player.ask({ type: "move", game, ply, epoch, move: text });
  await move(cara, 0, "d2-c2");
  await move(bran, 0, "d3-c3");
  await move(astrid, 0, "d2-c3");
  await move(astrid, 0, "d2-c2");
  await move(astrid, 0, "d2-c2");
  await move(astrid, 0, "d2-b2");
  await astrid.ask({ type: "offer", game, what: "takeback" });
  await bran.ask({ type: "accept", game, what: "takeback" });
  await move(astrid, 0, "d2-e2", 1);
  await move(bran, 1, "d3-c3", 1);
  await bran.ask({ type: "offer", game, what: "draw" });
  await astrid.ask({ type: "decline", game, what: "draw" });
  await astrid.ask({ type: "claim", game, what: "win" });
  await astrid.ask({ type: "review", game });
  await astrid.ask({ type: "chat", game, text: "Góða skemmtun <b>" });
  await cara.ask({ type: "chat", game, text: "The king has a way out." });
  await cara.ask({ type: "lobby", subscribe: false });
  await cara.ask({ type: "tv" });
  await bran.ask({ type: "games" });
  await bran.ask({ type: "resign", game });
  await move(astrid, 2, "e2-f2", 1);
  await bran.ask({ type: "offer", game, what: "rematch" });
  await astrid.ask({ type: "accept", game, what: "rematch" });
  await cara.ask({ type: "leave", game });
  await recorder.fetch(`/api/games/${game}`);
  await recorder.fetch(`/api/games/${game}.otg`);

  const fidchell = await seat(astrid, bran, {
    variant: "fidchell",
    private: true,
    setup: { position: "/G1S1S2/7/7/7/7/7/3G2S/", turn: "gold" },
  });
  await astrid.ask({ type: "move", game: fidchell, ply: 0, move: "d7-d1" });
}

async function club(recorder, astrid, bran, cara) {
  await cara.ask({ type: "rename", name: "Þóra" });
  await cara.ask({ type: "seek", variant: "tablut", rated: true });
  await astrid.ask({ type: "register", name: "Astrid", password });
  await bran.ask({ type: "register", name: "astrid", password });
  await bran.ask({ type: "register", name: "Bran", password });
  const terms = { variant: "brandubh", rated: true, clock: { per_move_ms: 86_400_000 } };
  const { game } = await astrid.ask({
    type: "create",
    side: "attackers",
    opponent: "Bran",
    ...terms,
  });
  await bran.ask({ type: "join", game });
  await bran.ask({ type: "resign", game });
  const declined = await astrid.ask({
    type: "create",
    variant: "brandubh",
    side: "defenders",
    opponent: "Bran",
  });
  await bran.ask({ type: "decline", game: declined.game, what: "challenge" });
  await astrid.ask({ type: "profile", player: "Astrid" });
  await cara.ask({ type: "profile", player: "Nobody" });
  await cara.ask({ type: "records", player: "Bran" });
  await cara.ask({ type: "leaderboard", variant: "brandubh" });
  await astrid.ask({ type: "create", variant: "sea-battle", side: "attackers" });
  await cara.ask({ type: "seek", variant: "sea-battle" });

  const visitor = await recorder.person("visitor");
  await visitor.ask({ type: "sign_in", name: "Bran", password: "wrong password" });
  const { token } = await visitor.ask({ type: "sign_in", name: "Bran", password });
  await visitor.ask({ type: "hello", protocol: 1, token });
  await visitor.ask({ type: "sign_out" });
  await bran.ask({ type: "change_password", password, new_password: "battery staple" });
  const leaver = await recorder.person("leaver", { name: "Edda" });
  await leaver.ask({ type: "register", name: "Edda", password });
  await leaver.ask({ type: "delete_account", password });
}

async function machines(recorder) {
  const raven = await recorder.person("raven", { name: "Raven", bot: true });
  const { game } = await raven.ask({
    type: "create",
    variant: "brandubh",
    side: "attackers",
    computer: 4,
    setup: lastStep,
  });
  await raven.await("state", ({ result }) => result);
  await raven.ask({ type: "analyse", variant: "brandubh", setup: lastStep });
  await raven.await("evaluation", ({ done }) => done);
  await raven.ask({ type: "analyse", variant: "fidchell", moves: ["d4"], evaluate: false });
  await raven.ask({ type: "review", game });
  await raven.await("review", ({ done }) => done);
  await raven.ask({
    type: "create",
    variant: "dim:5 name:Small start:/2t2/5/t1K1t/5/2t2/",
    side: "defenders",
  });
}

export async function converse(recorder) {
  const astrid = await recorder.person("astrid");
  await astrid.ask({ type: "lobby" });
  await astrid.ask({ type: "hello", protocol: 0, name: "Astrid" });
  await astrid.ask({ type: "hello", protocol: 1, token: "unknown" });
  await astrid.ask({ type: "hello", protocol: 1, name: "Astrid" });
  await astrid.ask({ type: "ping" });
  await astrid.ask({ type: "move" });
  await astrid.ask({ type: "watch", game: "nowhere" });
  await astrid.ask({ type: "create", variant: "chess" });
  await astrid.ask({ type: "create", variant: "tablut", setup: lastStep });
  await astrid.ask({ type: "rules", variant: "brandubh" });
  const bran = await recorder.person("bran", { name: "Bran" });
  const cara = await recorder.person("cara", { name: "Cara" });
  await play(recorder, astrid, bran, cara);
  await club(recorder, astrid, bran, cara);
  await machines(recorder);
  await recorder.fetch("/api/import?variant=hnefatafl", kingEscapes.join(" "));
  await recorder.fetch("/api/import?variant=hnefatafl", "d1-e2");
  await recorder.fetch("/api/games?status=over&limit=1");
  await recorder.fetch("/api/games/nowhere");
  await recorder.fetch("/healthz");
}
