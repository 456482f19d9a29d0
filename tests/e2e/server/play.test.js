import assert from "node:assert/strict";
import { test } from "node:test";
import {
  kingEscapes,
  playAtRandom,
  playMoves,
  seededRandom,
  shuffle,
} from "../../support/games.js";
import { startGame, startServer } from "../../support/server.js";

test("a move is acknowledged, then shown, with legal moves for the player to move alone", async (t) => {
  const server = await startServer(t);
  const { game, astrid, bran, states } = await startGame(server);
  const watcher = await server.guest("Cara");
  assert.equal((await watcher.ask({ type: "watch", game })).side, null);
  assert.equal(states[0].legal.length, 116);
  assert.deepEqual(states[1].history, []);

  const own = await astrid.move(game, 0, "D1 D3");
  const [theirs, watched] = await Promise.all(
    [bran, watcher].map((client) => client.next("state", (state) => state.ply === 1)),
  );
  assert.equal(astrid.seen[astrid.seen.indexOf(own) - 1].type, "ok");
  assert.deepEqual(own, {
    type: "state",
    game,
    seq: 3,
    variant: "hnefatafl",
    status: "playing",
    ply: 1,
    epoch: 0,
    turn: "defenders",
    position: "/4tttt3/5t5/3t7/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/",
    last: { side: "attackers", move: "d1-d3", captures: [] },
    players: { attackers: astrid.player, defenders: bran.player },
    clock: null,
    result: null,
  });
  assert.deepEqual(watched, own);
  const { legal, ...shared } = theirs;
  assert.deepEqual(shared, own);
  assert.ok(legal.includes("f4-f3"));
});

test("a move's faults are found in the stated order, and change nothing", async (t) => {
  const server = await startServer(t);
  const [astrid, bran] = [await server.guest("Astrid"), await server.guest("Bran")];
  const { game } = await astrid.ask({ type: "create", variant: "hnefatafl", side: "attackers" });
  const move = (fields) => ({ type: "move", game, ply: 5, move: "a1-b2", ...fields });
  await bran.refused("no_such_game", move({ game: "000000000000" }));
  await bran.refused("not_a_player", move());
  await astrid.refused("not_playing", move());
  await bran.ask({ type: "join", game });
  await bran.refused("stale_ply", move());
  await astrid.refused("stale_ply", move({ ply: 0, move: "d1-d3", epoch: 1 }));
  await bran.refused("not_your_turn", move({ ply: 0 }));
  assert.equal(
    await astrid.refused("illegal_move", move({ ply: 0, move: "d1-a1" })),
    "Only the king may stop on a1.",
  );
  assert.match(
    await astrid.refused("illegal_move", move({ ply: 0, move: "x\u001b" })),
    /^"x\uFFFD" is not a move/,
  );
  assert.equal((await server.get(`/api/games/${game}`)).seq, 2);
});

test("a resent move is played once, and another for the same ply is stale", async (t) => {
  const server = await startServer(t);
  const { game, astrid, bran } = await startGame(server);
  const move = { type: "move", game, ply: 0, move: "d1-d3" };
  const replies = await Promise.all(
    [move, move, { ...move, move: "d1-d2" }].map((request) => astrid.request(request)),
  );
  assert.deepEqual(
    replies.map((reply) => reply.code ?? reply.type),
    ["ok", "ok", "stale_ply"],
  );
  await bran.refused("stale_ply", move);

  await bran.ask({ type: "resign", game });
  await astrid.ask(move);
  assert.deepEqual(
    bran.all("state").map((state) => state.ply),
    [0, 1, 1],
  );
});

test("spectators who arrive during rapid play miss no move and get none twice", async (t) => {
  const server = await startServer(t);
  const { game, astrid, bran, states } = await startGame(server);
  const spectators = await Promise.all(
    [...Array(12).keys()].map((n) => server.guest(`Watcher ${n}`)),
  );
  const arrivals = [];
  const isDone = ({ ply }) => {
    if (ply % 5 === 0 && spectators[arrivals.length])
      arrivals.push(spectators[arrivals.length].ask({ type: "watch", game }));
    return ply === 80;
  };
  await Promise.all([
    playAtRandom(astrid, game, states[0], seededRandom(1), isDone),
    playAtRandom(bran, game, states[1], seededRandom(2), ({ ply }) => ply === 80),
  ]);
  const { history } = await server.get(`/api/games/${game}`);
  assert.equal(history.length, 80);
  for (const watcher of spectators) {
    await watcher.drain();
    const [first, ...later] = watcher.all("state");
    assert.deepEqual([...first.history, ...later.map((state) => state.last)], history);
  }
});

test("a seat in one game gives no right to move in another", async (t) => {
  const server = await startServer(t);
  const { game } = await startGame(server);
  const cara = await server.guest("Cara");
  await cara.ask({ type: "watch", game });
  await cara.ask({ type: "create", variant: "hnefatafl", side: "attackers" });
  await cara.refused("not_a_player", { type: "move", game, ply: 0, move: "d1-d3" });
  await cara.refused("not_a_player", { type: "resign", game });
});

test("of two who join one seat at once, one sits", async (t) => {
  const server = await startServer(t);
  const [host, ...rivals] = await Promise.all(["A", "B", "C"].map((name) => server.guest(name)));
  const { game } = await host.ask({ type: "create", variant: "fidchell" });
  const replies = await Promise.all(rivals.map((rival) => rival.request({ type: "join", game })));
  assert.deepEqual(replies.map((reply) => reply.code ?? reply.type).sort(), [
    "game_full",
    "joined",
  ]);
});

test("a player whose old socket closes after the new one opens stays seated and online", async (t) => {
  const server = await startServer(t);
  const { game, astrid, bran } = await startGame(server);
  const again = await server.reconnect(astrid);
  assert.deepEqual(again.welcome.games, [game]);
  assert.equal((await again.ask({ type: "join", game })).side, "attackers");
  await astrid.close();

  await (await server.guest("Cara")).ask({ type: "watch", game });
  const presence = await bran.next("presence", ({ spectators }) => spectators === 1);
  assert.deepEqual(presence.online, { attackers: true, defenders: true });
  assert.equal((await again.move(game, 0, "d1-d3")).ply, 1);

  await again.ask({ type: "leave", game });
  await bran.next("presence", ({ online, spectators }) => !online.attackers && spectators === 1);
  await bran.move(game, 1, "f4-f3");
  await again.drain();
  assert.equal(again.all("state").at(-1).ply, 1);
});

test("silver acts twice running, and is told which moves are fatal", async (t) => {
  const server = await startServer(t);
  const setup = { position: "/7/7/7/2G1G2/7/7/S6/", turn: "silver", hand: { gold: 0, silver: 1 } };
  const { game, bran, states } = await startGame(server, { variant: "fidchell", setup });
  assert.deepEqual(states[1].start, setup);
  assert.ok(!states[1].legal.includes("d4"));
  const state = await bran.move(game, 0, "d1");
  assert.deepEqual(
    [state.turn, state.hand, state.fatal],
    ["silver", { gold: 0, silver: 0 }, ["d1-d4"]],
  );
  assert.deepEqual((await bran.move(game, 1, "d1-d4")).last.captures, ["d4"]);
});

const from = (variant, position, turn) => ({ variant, setup: { position, turn } });
const endings = [
  ["king_escaped", "defenders", {}, kingEscapes],
  ["repetition", null, {}, [...shuffle, ...shuffle]],
  [
    "king_captured",
    "attackers",
    from("hnefatafl", "/4t6/11/3t7/2tK7/3t7/11/11/7T3/11/11/11/", "attackers"),
    ["e1-e4"],
  ],
  [
    "no_moves",
    "attackers",
    from("hnefatafl", "/3tKt5/t10/11/11/11/11/11/11/11/11/11/", "attackers"),
    ["a2-e2"],
  ],
  ["eliminated", "gold", from("fidchell", "/3G3/7/7/1GS4/7/7/7/", "gold"), ["d1-d4"]],
  ["lone_pieces", null, from("fidchell", "/3G3/7/7/1GS1S2/7/7/7/", "gold"), ["d1-d4"]],
  [
    "no_progress",
    null,
    from("fidchell-13", "/G11G/13/13/13/13/13/13/13/13/13/13/13/S11S/", "gold"),
    aimlessMoves(),
  ],
];

/** 100 moves in which two pieces lap courses of different lengths, so that nothing recurs thrice. */
function aimlessMoves() {
  const step = (rank, files, n) =>
    `${files[n % files.length]}${rank}-${files[(n + 1) % files.length]}${rank}`;
  return [...Array(50).keys()].flatMap((n) => [step(1, "abcdefghijk", n), step(13, "abcdefg", n)]);
}

test("the last state carries the result, however the game ends", async (t) => {
  const server = await startServer(t);
  const expectEnd = async (clients, result) => {
    for (const client of clients) {
      await client.drain();
      const last = client.all("state").at(-1);
      assert.deepEqual([last.status, last.result, last.legal], ["over", result, undefined]);
    }
  };
  for (const [reason, winner, options, moves] of endings) {
    const table = await startGame(server, options);
    await playMoves(table, moves);
    await expectEnd([table.astrid, table.bran], { winner, reason });
    await table.bran.refused("not_playing", { type: "resign", game: table.game });
  }

  const { game, astrid, bran } = await startGame(server);
  await astrid.ask({ type: "resign", game });
  await expectEnd([astrid, bran], { winner: "defenders", reason: "resignation" });
  assert.equal(bran.all("state").at(-1).verdict, "The defenders win: the attackers resigned.");

  const unanswered = await astrid.ask({ type: "create", variant: "fidchell" });
  await astrid.ask({ type: "resign", game: unanswered.game });
  await expectEnd([astrid], { winner: null, reason: "aborted" });
  await bran.refused("game_full", { type: "join", game: unanswered.game });
});

test("a move survives SIGKILL straight after its ok", async (t) => {
  const server = await startServer(t);
  let { game, astrid, bran } = await startGame(server);
  for (const [ply, move] of kingEscapes.slice(0, 4).entries()) {
    const request = { type: "move", game, ply, move };
    await [astrid, bran][ply % 2].ask(request);
    await server.kill();
    await server.start();
    [astrid, bran] = [await server.reconnect(astrid), await server.reconnect(bran)];
    assert.equal((await server.get(`/api/games/${game}`)).last.move, move);
    await [astrid, bran][ply % 2].ask(request);
    assert.equal((await server.get(`/api/games/${game}`)).ply, ply + 1);
  }
});
