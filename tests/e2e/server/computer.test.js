import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { playMoves, shuffle } from "../../support/games.js";
import { program } from "../../support/programs.js";
import { startGame, startServer } from "../../support/server.js";

function engine(commands, flags = ["--level", "2"]) {
  const input = `${commands.join("\r\n")}\r\n`;
  const { stdout, status } = spawnSync(program("taflhall-engine"), flags, {
    input,
    encoding: "utf8",
  });
  assert.equal(status, 0);
  return stdout
    .trim()
    .split("\n")
    .filter((line) => !line.startsWith("status "));
}

test("the computer's game resumes after a crash, with one reply", async (t) => {
  const server = await startServer(t);
  const astrid = await server.guest("Astrid");
  const { game } = await astrid.ask({
    type: "create",
    variant: "copenhagen",
    side: "attackers",
    computer: 7,
  });
  await astrid.move(game, 0, "d1-d3");
  await server.kill();
  await server.start();
  const again = await server.reconnect(astrid);
  await again.ask({ type: "join", game });
  assert.equal((await again.next("state", ({ legal }) => legal)).ply, 2);
});

test("100 games at level 8 are all answered, and people play on meanwhile", async (t) => {
  const server = await startServer(t);
  const table = await startGame(server);
  const cara = await server.guest("Cara");
  const create = { type: "create", variant: "brandubh", side: "defenders", computer: 8 };
  const games = await Promise.all(Array.from({ length: 100 }, () => cara.ask(create)));
  assert.equal((await playMoves(table, shuffle)).ply, shuffle.length);
  for (const { game } of games)
    await cara.next("state", (state) => state.game === game && state.legal);
});

test("the engine follows a game, and takes a move back when it is refused", () => {
  const rules = "rules dim:7 atkf:n start:/7/7/1t1K1t1/7/7/7/3t3/";
  const blocked = "opponent-move b3-b1 /1t1K3/7/5t1/7/7/7/3t3/";
  const said = engine(
    [
      ...[rules, "clock 5000 900* 1 0 1", "play defenders", "move /3K3/7/1t3t1/7/7/7/3t3/"],
      ...[blocked, "play defenders", "error 2", blocked, "play defenders", "finish 3"],
      ...["goodbye", "play attackers"],
    ],
    ["--level", "4"],
  );
  assert.deepEqual(said, ["hello", "move d3-d1", "move d1-g1", "move d1-g1"]);
});

test("the engine analyses a position, and plays Fidchell", () => {
  const position = ["position /7/7/1t1K1t1/7/7/7/3t3/", "side defenders", "analyze 3 1"];
  assert.match(
    engine(["rules brandubh", ...position])[1],
    /^analysis 1 d3-d1\|\S+\|d1-[ag]1 -29997$/,
  );
  const doubleTurn = ["position /1G5/7/7/7/7/7/2S3S/ 0 1", "play silver", "play silver"];
  assert.match(
    engine(["rules fidchell", ...doubleTurn], ["--level", "4"]).join(),
    /^hello,move [ac]1,move [cg]7-[ac]1$/,
  );
});

test("the engine names what is wrong with a command, and carries on", () => {
  const said = engine([
    "play attackers",
    "rules dim:4",
    "rules tablut",
    "clock 1",
    "sing",
    "play gold",
    "play defenders",
  ]);
  assert.deepEqual(said.slice(1, 2), ["error -1 The rules must come first."]);
  assert.match(said[2], /^error -1 .*"dim"/);
  assert.match(said[3], /^error -1 "clock" needs more/);
  assert.match(said[4], /^error -1 This game has no side "gold"/);
  assert.match(said[5], /^move /);
});

test("it plays each step of a berserk turn, on the clock", async (t) => {
  const astrid = await (await startServer(t)).guest("Astrid");
  // The king's c5-c1 captures, and he goes on to a corner.
  const setup = { position: "/3tT6/11/11/11/2K8/11/11/11/11/9t1/11/", turn: "defenders" };
  const clock = { initial_ms: 60_000, increment_ms: 0 };
  const terms = { variant: "berserk", side: "attackers", computer: 4, setup, clock };
  await astrid.ask({ type: "create", ...terms });
  const { ply, last, result } = await astrid.next("state", (state) => state.result || state.legal);
  assert.deepEqual([ply, last.move, last.continues], [2, "c1-a1", true]);
  assert.equal(result.reason, "king_escaped");
});
