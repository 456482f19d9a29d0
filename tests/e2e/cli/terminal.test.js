// The client on a real terminal: editing, completion, questions and colour.
import assert from "node:assert/strict";
import { test } from "node:test";
import { asAttackers, asDefenders, sitDown } from "../../support/seated.js";

test("Tab completes commands and legal moves, and lists them when several fit", async (t) => {
  const { pane } = await sitDown(t, asAttackers);
  await pane.type("res").press("Tab").isAt("your move> resign");
  await pane
    .press("C-u")
    .type("d1")
    .press("Tab")
    .sees(/^d1- d11-$/m);
  await pane
    .type("-d")
    .press("Tab")
    .sees(/^(d1-d[2-5] ?){4}$/m);
  await pane.press("C-u").type("mo").press("Tab").type("b").press("Tab");
  await pane.isAt("your move> moves b6");
  await pane.press("C-u").type("D1 B").press("Tab").isAt("your move> d1-b1");
  await pane.press("Enter").sees("astrid played d1-b1.");
  await pane.isAt("waiting>");
});

test("a refused move can be recalled and corrected", async (t) => {
  const { pane } = await sitDown(t, asAttackers);
  await pane.enter("d1-d9").sees("The piece on d6 is in the way.");
  await pane.press("Up").isAt("your move> d1-d9");
  await pane.press("BSpace").enter("3").sees("astrid played d1-d3.");
  await pane.enter("d3-d4").sees("It is not your move. Bran (defenders) to move.");
});

test("a move that arrives mid-typing leaves the line and the cursor as they were", async (t) => {
  const { pane, game, bran } = await sitDown(t, asDefenders);
  await pane.type("f-c4").press("Left", "Left", "Left").isAt("waiting> f-c4");
  await bran.move(game, 0, "d1-d3");
  await pane.isAt("your move> f-c4");
  assert.equal(pane.screen().match(/f-c4/g).length, 1);
  await pane.enter("4").sees("astrid played f4-c4.");
});

test("so does one that arrives while the line is wider than the terminal", async (t) => {
  const { pane, game, bran } = await sitDown(t, asDefenders, { columns: 44 });
  const text = `a${"z".repeat(60)}!`;
  await pane.type(`say ${text}`).sees(/\n<z+!$/);
  await bran.move(game, 0, "d1-d3");
  await pane.shows(/^ {4}a {2}b.*Your move\..*\n<z+!$/s);
  await pane.press("C-a").sees(/\nyour move> say az+$/);
  pane.press("Enter");
  assert.equal((await bran.next("chat")).text, text);
});

test("with --json, which scrolls, a wide line is moved down and not repeated", async (t) => {
  const { computer, game, bran } = await sitDown(t, asDefenders);
  const pane = computer.terminal(["--json", "join", game], { columns: 44 });
  await pane.isAt("waiting>");
  await pane.type(`${"Z".repeat(60)}!`).sees(/Z!$/);
  await bran.move(game, 0, "d1-d3");
  await pane.sees(/\}\nyour move> Z[Z\n]*!$/);
  assert.ok(pane.screen().match(/Z/g).length <= 61);
});

test("a fatal Fidchell move is played only after a yes", async (t) => {
  const setup = ["--position", "/G1G4/7/1S5/7/7/7/5SS/", "--turn", "silver"];
  const { pane, state } = await sitDown(t, ["fidchell", "--side", "silver", ...setup]);
  await pane.enter("b3").sees("A move marked ! loses the piece.");
  await pane.enter("b3-b1").isAt("Play it anyway? [y/N]");
  await pane.press("Enter").isAt("your move>");
  assert.equal((await state()).ply, 0);
  await pane.enter("b3b1").isAt("Play it anyway? [y/N]");
  await pane.enter("y").sees("astrid played b3-b1, and lost the piece.");
});

test("resign asks first", async (t) => {
  const { pane, state } = await sitDown(t, asAttackers);
  await pane.enter("resign").isAt("Resign this game? [y/N]");
  await pane.enter("n").isAt("your move>");
  assert.equal((await state()).status, "playing");
  await pane.enter("resign").isAt("Resign this game? [y/N]");
  await pane.enter("yes").isAt("game over>");
  assert.equal((await state()).result.winner, "defenders");
});

test("the end of the game ends a half-typed line", async (t) => {
  const { pane, game, bran } = await sitDown(t, asAttackers);
  await pane.type("d1-").isAt("your move> d1-");
  await bran.ask({ type: "resign", game });
  await pane.sees(/You win!\n+Type rematch for another game, or quit\.\ngame over>$/);
  await pane.enter("quit").exits();
});

for (const keys of [["quit", "Enter"], ["C-d"], ["d1", "C-c"]]) {
  test(`${keys.join(" ")} leaves, keeps the seat and restores the terminal`, async (t) => {
    const { pane, state } = await sitDown(t, asAttackers);
    await pane.isAt("your move>");
    await pane.press(...keys).exits();
    assert.match(pane.screen(), /Your seat is kept/);
    assert.equal((await state()).status, "playing");
    await pane.type("echoed").isAt("echoed");
  });
}

test("the opponent's leaving and return are reported", async (t) => {
  const { server, pane, game, bran } = await sitDown(t, asAttackers);
  await bran.next("presence"); // a visit between two announcements is never announced
  await bran.close();
  await pane.sees("Bran is away.");
  await (await server.reconnect(bran)).ask({ type: "join", game });
  await pane.sees("Bran is back.");
});

test("the board is coloured, unless NO_COLOR is set", async (t) => {
  const coloured = await sitDown(t, asAttackers);
  assert.match(coloured.pane.screen({ styled: true }), /48;5;\d+m/);

  const { pane } = await sitDown(t, asAttackers, { env: { NO_COLOR: "1" } });
  await pane.enter("d1-d3").sees(/^ 3 .*\[●\]/m);
  assert.doesNotMatch(pane.screen({ styled: true }), /[34]8;5;/);
});

test("an ASCII locale gets ASCII, names included", async (t) => {
  const { pane } = await sitDown(t, asAttackers, { env: { LC_ALL: "C" }, opponent: "Ástríðr 王" });
  assert.match(pane.screen(), /Astridr \?\?/);
  assert.match(pane.screen(), /^ 6 {2}a {2}a {2}\. {2}D {2}D {2}K/m);
  assert.match(pane.screen(), /^[\n -~]*$/);
});
