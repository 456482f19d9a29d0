// Puzzles, through real terminal clients.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "../../support/server.js";
import { Computer } from "../../support/terminal.js";

/** Whichever puzzle it is today, with its solver's moves and a wrong first one. */
async function setUp(t) {
  const server = await startServer(t);
  const peeker = await server.guest("Peeker");
  const { puzzle, legal } = await peeker.ask({ type: "daily_puzzle" });
  const { history } = await peeker.ask({ type: "give_up_puzzle", puzzle });
  const moves = history.filter((_, ply) => ply % 2 === 0).map(({ move }) => move);
  const wrong = legal.find((move) => move !== moves[0]);
  return { server, computer: new Computer(t, server.url), puzzle, moves, wrong };
}

test("on the screen a wrong move is refuted, mended, and followed by another puzzle", async (t) => {
  const { computer, puzzle, moves, wrong } = await setUp(t);
  const pane = computer.terminal(["puzzle", "--daily"]);
  await pane.sees(/to play and.*The puzzle of \d{4}-.*You: 1500\?/s);
  await pane
    .enter(wrong)
    .sees(new RegExp(`${wrong} is wrong\\..*\\(-\\d+ for your first try`, "s"));
  await pane.enter("").sees("to play and");
  for (const [index, move] of moves.entries())
    await pane.enter(move).sees(index + 1 < moves.length ? `Find move ${index + 2}` : "Solved.");
  await pane.enter("").sees(new RegExp(`to play and.*Puzzle (?!${puzzle})\\w+ \\(rated`, "s"));
});

test("a script solves a puzzle by its link, and the rating is in the lists", async (t) => {
  const { server, computer, puzzle, moves } = await setUp(t);
  const { stdout } = await computer.run(["puzzle", `${server.url}/puzzle/${puzzle}`], {
    input: moves,
  });
  assert.match(stdout, /\(\+\d+ for your first try\).*^Solved\./ms);
  assert.match((await computer.run(["puzzles"])).stdout, /^hnefatafl .* solved 1 of 1/);
  assert.match((await computer.run(["profile"])).stdout, /hnefatafl puzzles +\d+\? +1 puzzle/);

  const givenUp = await computer.run(["puzzle", "fidchell"], {
    input: ["solution", "d4"],
    status: 1,
  });
  assert.match(givenUp.stdout, /^The solution: /m);
  assert.match(givenUp.stderr, /line 2: This puzzle is over/);
  const unknown = await computer.run(["puzzle", "chess"], { status: 1 });
  assert.match(unknown.stderr, /no puzzle or variant "chess"/);
});
