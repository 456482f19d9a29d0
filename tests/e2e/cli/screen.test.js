// One board, drawn in place at 80x24, and the terminal that is left afterwards.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { eventually } from "../../support/programs.js";
import { asAttackers, asDefenders, sitDown } from "../../support/seated.js";

/** The whole board is at the top of the window, and no other is anywhere. */
function assertOneBoard(pane, size = 11) {
  const ranks = pane.rows().map((row) => Number(/^([ 1]\d) +[·◇●■*]/.exec(row)?.[1]));
  const expected = Array.from({ length: size }, (_, row) => size - row);
  assert.deepEqual(ranks.slice(1, size + 1), expected, pane.screen());
  assert.equal(pane.screen().match(/^ 1 +[·◇]/gm).length, 1, pane.screen());
}

test("moves, help, rules, chat and errors leave the board where it is", async (t) => {
  const { pane, game, bran } = await sitDown(t, asAttackers);
  await pane.enter("d1-d3").shows("astrid played d1-d3.");
  await bran.move(game, 1, "f4-i4");
  await pane.enter("help").shows(/flip.*undo.*quit.*♚ {2}king.*captured/s);
  assertOneBoard(pane);
  await bran.ask({ type: "chat", game, text: "Behind the help?" });
  await pane.shows(/flip.*<Bran> Behind the help\?/s);

  const { topics } = await bran.ask({ type: "rules", variant: "hnefatafl" });
  await pane.enter("rules").shows(`${topics[0].title}: `);
  assertOneBoard(pane);
  await eventually(async () => {
    const page = pane.screen();
    if (page.includes(`${topics.at(-1).title}: `)) return true;
    pane.press("Enter");
    await eventually(() => pane.screen() !== page, "the next page of the rules");
    return false;
  }, "the last page of the rules");

  for (let line = 1; line <= 12; line++) await bran.ask({ type: "chat", game, text: `No ${line}` });
  await pane.enter("e1-e9").shows(/<Bran> No 12.*\nyour move>$/s);
  await pane.shows("is in the way.");
  assertOneBoard(pane);
  await pane.enter("log").shows("<Bran> Behind the help?");
  await pane.enter("moves d3").shows(/^ 3 ( \* ){3} ● /m);
  assertOneBoard(pane);
  await pane.enter("d3-d4").shows("astrid played d3-d4.");
  assert.doesNotMatch(pane.screen(), /in the way|\*/);
});

test("either side's clock ticks, for a player who is typing and for a watcher", async (t) => {
  const { computer, pane, game, bran } = await sitDown(t, [...asDefenders, "--clock", "30+0"]);
  const watcher = computer.terminal(["--profile", "Cian", "watch", game]);
  await bran.move(game, 0, "d1-d3");
  await pane.shows("Your move.");
  await pane.enter("f4-i4").shows("astrid played");
  pane.type("say hm");
  for (const seen of [pane, watcher]) {
    const [, time] = await seen.shows(/Bran +(29:\d\d) ◂/);
    await seen.shows(new RegExp(`Bran +(?!${time})29:\\d\\d ◂`));
    assertOneBoard(seen);
  }
  await pane.isAt("waiting> say hm");

  await watcher.enter("resign").shows("You are only watching.");
  await watcher.enter("flip").shows(/^ {4}k {2}j/);
  await bran.ask({ type: "resign", game });
  await watcher.exits();
  await watcher.shows(new RegExp(`^11 .*The defenders win.*/game/${game}\\n`, "ms"));
});

test("flip and undo are completed, and work in a game and at its analysis", async (t) => {
  const { computer, pane, game, bran } = await sitDown(t, asAttackers);
  await pane.type("ru").press("Tab").isAt("your move> rules");
  await pane
    .press("C-u")
    .type("fl")
    .press("Tab", "Enter")
    .shows(/^ {4}k {2}j .*\n 1 /);
  await pane.enter("d1-d3").shows(/^ 3 ( · ){7} ● /m);
  await pane.type("u").press("Tab", "Enter").shows("You ask for a takeback.");
  await bran.ask({ type: "accept", game, what: "takeback" });
  await pane.shows(/^ 3 ( · ){11}.*The takeback was accepted/ms);
  await pane.enter("resign!").isAt("game over>");

  const study = computer.terminal(["analyse", game]);
  await study.shows("The start.");
  await study.enter("eval").enter("d1-d2").shows("Move 1, in a variation");
  await study.enter("rules").shows("Enter for more");
  assertOneBoard(study);
  await study
    .enter("undo")
    .enter("flip")
    .shows(/^ {4}k {2}j .*The start\./s);
  await study.press("C-c").exits();
  await study.shows(new RegExp(`^11 .*The start.*/game/${game}\\n`, "ms"));
});

test("a 13x13 board has its clocks beside it and all the help under it", async (t) => {
  const options = { opponent: "Bran the Blessed of Harl" };
  const { pane } = await sitDown(t, ["fidchell-13", "--side", "gold", "--clock", "5+0"], options);
  await pane.enter("d4").shows("astrid placed");
  await pane.enter("help").shows(/Bran the Bless.*… +5:00.*place; move.*answer an offer/s);
  assertOneBoard(pane, 13);
});

test("Alea Evangelii fits with its clocks and its status", async (t) => {
  const { pane } = await sitDown(t, ["alea-evangelii", "--side", "attackers", "--clock", "5+0"]);
  await pane.enter("c1-c4").shows(/Alea Evangelii.*5:00.*astrid played c1-c4/s);
  assertOneBoard(pane, 19);
});

test("a resized window is drawn again, and one too small still plays", async (t) => {
  const { pane } = await sitDown(t, asAttackers);
  await pane
    .type("d1-")
    .resize(30, 10)
    .shows(/^Enlarge the window to 56x14.*> d1-$/s);
  await pane.enter("d3").shows("astrid played d1-d3.");
  await pane.resize(56, 14).shows(/^ {3}a b c .* Hnefatafl/);
  assertOneBoard(pane);
  await pane.resize(2, 2).shows(/^.{0,2}\n?.{0,2}$/);
  await pane.resize(80, 24).shows(/^ {4}a {2}b .*\nwaiting>$/s);
  assertOneBoard(pane);
});

test("Ctrl-Z gives the shell its screen, and fg brings back the board and the line", async (t) => {
  const { pane, game, bran } = await sitDown(t, asDefenders, { jobControl: true });
  await pane.type("f4-").isAt("waiting> f4-");
  await pane.press("C-z").shows("Stopped");
  assert.equal(pane.fact("alternate_on"), "0");
  await bran.move(game, 0, "d1-d3");
  await pane.enter("fg").isAt("your move> f4-");
  assertOneBoard(pane);
  await pane.enter("i4").shows("astrid played f4-i4.");
});

test("the final position, the result and the link stay on the terminal", async (t) => {
  const { server, pane, game, bran } = await sitDown(t, asAttackers);
  await pane.enter("d1-d3").shows("astrid played");
  await bran.ask({ type: "resign", game });
  await pane.isAt("game over>");
  await pane.press("C-c").exits();
  await pane.shows(/^11 .*^ 3 ( · ){3} ● .*You win!/ms);
  await pane.shows(`${server.url}/game/${game}\n[exit 0]`);
  assert.deepEqual(
    ["alternate_on", "cursor_flag", "wrap_flag"].map((name) => pane.fact(name)),
    ["0", "1", "1"],
  );
});

test("a client that is killed restores the terminal", async (t) => {
  const { pane } = await sitDown(t, asAttackers);
  const shell = pane.fact("pane_pid");
  const client = Number(readFileSync(`/proc/${shell}/task/${shell}/children`, "utf8"));
  assert.ok(client > 0);
  process.kill(client, "SIGTERM");
  await pane.exits(143);
  assert.equal(pane.fact("alternate_on"), "0");
  await pane.type("echoed").isAt("echoed");
});

test("without the server the board stays, and says what will happen", async (t) => {
  const { server, computer, pane } = await sitDown(t, asAttackers);
  const study = computer.terminal(["analyse", "brandubh"]);
  await study.shows("The start.");
  await server.kill();
  await Promise.all([pane.isAt("offline>"), study.isAt("offline>")]);
  await pane.enter("d1-d3").shows("will be sent when the server is back");
  assertOneBoard(pane);
  await study.enter("d2-e2").shows("That needs the server.");
  await server.start();
  await pane.shows("astrid played d1-d3.");
});

test("the king's square stands out in colour, without it, and on a dumb terminal", async (t) => {
  const { computer, pane, game } = await sitDown(t, asAttackers);
  assert.match(pane.screen({ styled: true }), /48;5;226m ♚ /);
  const plain = computer.terminal(["join", game], { env: { NO_COLOR: "1" } });
  await plain.isAt("your move>");
  assert.equal(plain.screen({ styled: true }).split("\x1b[7m").length, 2);
  assert.ok(plain.screen({ styled: true }).includes("\x1b[7m K "));

  const dumb = computer.terminal(["join", game], { term: "dumb" });
  await dumb.sees("□ <K> □");
  await dumb.enter("flip").sees(/^ {4}a {2}b .*^ {4}k {2}j /ms);
  await dumb.enter("help").sees("undo, takeback");
  assert.equal(dumb.fact("alternate_on"), "0");
  assert.ok(!dumb.screen({ styled: true }).includes("\x1b"));
});

test("taflhall alone shows your games and what to do next, with or without a server", async (t) => {
  const { server, computer, game } = await sitDown(t, asAttackers);
  const overview = await computer.terminal([]).exits();
  await overview.shows(
    new RegExp(`Your games\\n +${game} .*your move.*join ${game}.*--computer`, "s"),
  );
  await (await computer.terminal(["--profile", "Cian"]).exits()).shows("no game in progress");
  await computer.terminal(["--json"]).exits(2);
  await server.kill();
  await (await computer.terminal([]).exits()).shows(/Cannot reach.*What next.*--server URL/s);
});

test("a script can use the new commands, and its help and its king are as they were", async (t) => {
  const { computer, game } = await sitDown(t, asAttackers);
  const input = ["help", "flip", "rules", "d1-d3", "undo"];
  const { stdout } = await computer.run(["join", game], { input });
  assert.match(stdout, /^ {4}k {2}j .*^Hnefatafl: .*You ask for a takeback\./ms);
  assert.doesNotMatch(stdout, /flip|<K>/);
});
