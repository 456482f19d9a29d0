// Whole games, and piped input, through real terminal clients.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "../../support/server.js";
import { Computer } from "../../support/terminal.js";

/** Two players on one computer, and a watcher who has seen the empty seat. */
async function playThrough(t, options, firstMoves, secondMoves) {
  const computer = new Computer(t, (await startServer(t)).url);
  const first = computer.pipe(["new", ...options]).enter(...firstMoves, "wait");
  const game = await first.game();
  const watcher = computer.pipe(["--profile", "Cian", "watch", game]).endInput();
  await watcher.sees("Waiting for an opponent");
  const second = computer.pipe(["--profile", "Bran", "join", game]).enter(...secondMoves, "wait");
  await Promise.all([first, second, watcher].map((client) => client.exits()));
  return { first, second, watcher };
}

test("a whole game of Hnefatafl, with moves in every accepted form", async (t) => {
  const { first, second, watcher } = await playThrough(
    t,
    ["--side", "attackers"],
    ["d1-d3", "K4 J4", "h1h4", "  d3 - d2\r", "", "# a comment", "D2-D1", "d1 d2"],
    ["f4-i4", "f5-f4", "f4-b4", "f6-f3", "f3-k3", "k3-k1"],
  );
  for (const client of [first, second, watcher]) {
    assert.match(client.stdout, /astrid played h1-h4, capturing i4\./);
    assert.match(client.stdout, /the king escaped/);
    assert.equal(client.stdout.match(/ played /g).length, 12);
    assert.equal(client.stderr, "");
  }
  assert.match(second.stdout, /You win!/);
  assert.doesNotMatch(first.stdout, /You win!/);
  assert.match(
    watcher.stdout,
    /^ 4 {2}a {2}\. {2}\. {2}\. {2}\. {2}D {2}\. \[a\] x {2}a {2}\. {2}4/m,
  );
  assert.match(watcher.stdout, /^ 1 {2}# .*\[K\] 1/m);
  assert.match(watcher.stdout, /^[\n -~]*$/, "a pipe gets plain ASCII");
});

test("a whole game of Fidchell, in which silver acts twice running", async (t) => {
  const { first, second, watcher } = await playThrough(
    t,
    ["fidchell", "--side", "gold"],
    ["a1", "C1", "e1", "g1", "a3", "c3", "e3", "e3-e2"],
    ["b1", "d1", "f1", "a2", "b3", "d3", "f3", "f3-f2", "f2-f1!"],
  );
  assert.match(watcher.stdout, /gold: 2 on the board, 5 in hand/);
  assert.match(watcher.stdout, /astrid placed a piece on c1, capturing b1\./);
  assert.match(second.stdout, /Your move again\./);
  assert.match(second.stdout, /you cannot win.*resign/);
  assert.doesNotMatch(first.stdout + watcher.stdout, /cannot win/);
  assert.match(watcher.stdout, /Bran played f2-f1, and lost the piece\.\n.*lost every piece/);
  assert.match(first.stdout, /You win!/);
});

/** astrid's seat in a game against a raw client, with no terminal client running. */
async function gameInProgress(t, options = ["--side", "attackers"]) {
  const server = await startServer(t);
  const computer = new Computer(t, server.url);
  const game = await (await computer.run(["new", ...options])).game();
  await (await server.guest("Bran")).ask({ type: "join", game });
  return { computer, game, state: () => server.get(`/api/games/${game}`) };
}

test("the end of input leaves once the last move is stored, and keeps the seat", async (t) => {
  const { computer, game, state } = await gameInProgress(t);
  const client = computer.pipe(["join", game]);
  client.process.stdin.end("d1-d3"); // no newline
  await client.exits();
  assert.match(client.stdout, new RegExp(`Your seat is kept.*\n.*taflhall join http.*${game}`));
  assert.equal((await state()).last.move, "d1-d3");
});

test("a bad piped line stops the script, and says which and why", async (t) => {
  const { computer, game, state } = await gameInProgress(t);
  for (const [line, complaint] of [
    ["d1-a1", /line 2: Only the king may stop on a1\./],
    ["castle", /line 2: "castle" is neither a move nor a command/],
    ["resign later", /neither a move nor a command/],
    ["moves d1-d3", /Name one square/],
    ["x".repeat(2000), /1024 bytes at most/],
  ]) {
    const client = await computer.run(["join", game], { input: ["", line, "d1-d3"], status: 1 });
    assert.match(client.stderr, complaint);
  }
  const { ply, status } = await state();
  assert.deepEqual({ ply, status }, { ply: 0, status: "playing" });
});

test("a piped fatal move needs its exclamation mark", async (t) => {
  const setup = ["--position", "/G1G4/7/1S5/7/7/7/5SS/", "--turn", "silver"];
  const { computer, game, state } = await gameInProgress(t, [
    "fidchell",
    "--side=silver",
    ...setup,
  ]);
  const refused = await computer.run(["join", game], { input: ["b3-b1", "y"], status: 1 });
  assert.match(refused.stderr, /Write b3-b1! to play it anyway/);
  await computer.run(["join", game], { input: ["b3-b1!"] });
  assert.deepEqual((await state()).last.captures, ["b1"]);
});

test("help, moves, history and resign work in a pipe, with no question", async (t) => {
  const { computer, game, state } = await gameInProgress(t);
  const input = ["help", "moves D1", "moves f1", "history", "resign"];
  const { stdout } = await computer.run(["join", game], { input });
  assert.match(stdout, /resign +give up the game/);
  assert.match(stdout, /^ 1 {2}# {2}\* {2}\* \[a\]/m);
  const listed = /^d1-.*/m.exec(stdout)[0].split(" ").sort();
  assert.deepEqual(listed, ["d1-b1", "d1-c1", "d1-d2", "d1-d3", "d1-d4", "d1-d5"]);
  assert.match(stdout, /You have no move from f1\.\nNo move has been played\./);
  assert.equal((await state()).result.reason, "resignation");
});

test("resign! does not wait for a turn, so it calls off an open game", async (t) => {
  const computer = new Computer(t, (await startServer(t)).url);
  const { stdout } = await computer.run(["new"], { input: ["resign!"] });
  assert.match(stdout, /called off/);
});

test("--json prints events and nothing else, and never the token", async (t) => {
  const { computer, game } = await gameInProgress(t);
  const input = ["help", "d1-d3"];
  const { events } = await computer.run(["join", game, "--json"], { input });
  const flow = events.filter((event) => event.type !== "presence");
  assert.deepEqual(
    flow.map((event) => event.type),
    ["welcome", "joined", "state", "ok", "state"],
  );
  assert.equal(flow[0].token, "");
  assert.equal(flow[2].legal.length, 116);
  assert.equal(flow[4].last.move, "d1-d3");
});
