import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { test } from "node:test";
import { eventually, patienceMs, program } from "../../support/programs.js";

const copenhagen = "3aaaaa3/5a5/11/a4d4a/a3ddd3a/aa1ddkdd1aa/a3ddd3a/a4d4a/11/5a5/3aaaaa3";
/** The king has one way to a corner, and it is up the board. */
const kingRuns = "11/11/11/k10/a10/11/11/11/11/5a5/11 d";

/** What the engine says to commands that are piped in. */
function answers(commands, flags = ["--uci"]) {
  const options = { input: `${commands.join("\r\n")}\r\n`, encoding: "utf8", timeout: patienceMs };
  const { stdout, status } = spawnSync(program("taflhall-engine"), flags, options);
  assert.equal(status, 0);
  return stdout.trim().split("\n");
}

const withoutProgress = (lines) => lines.filter((line) => !line.startsWith("info depth"));
const nodesOf = (line) => Number(line.match(/ nodes (\d+)/)[1]);

test("the first command chooses the protocol, and hello comes before it", () => {
  const said = answers(["", "uci", "isready", "quit", "isready"], ["--threads", "3"]);
  assert.equal(said[0], "hello");
  assert.match(said[1], /^id name taflhall \d/);
  assert.ok(said.includes("option name Threads type spin default 3 min 1 max 256"));
  assert.deepEqual(said.slice(-3), ["uciok", "readyok", "bye"]);
  assert.match(answers(["position startpos", "go depth 1"], []).at(-1), /^bestmove /);
  assert.match(answers(["position /7/7/7/3K3/7/7/3t3/"], []).at(-1), /^error -1 /);
  assert.deepEqual(answers(["rules tablut", "isready"]), ["readyok"]);
});

test("a FEN has its top rank first, and each limit ends a search", () => {
  for (const limit of ["depth 2", "nodes 500", "movetime 20", "wtime -5 btime 900 binc 10", ""]) {
    const said = answers([`position fen ${kingRuns}`, `go ${limit}`]);
    assert.match(
      said.at(-2),
      /^info depth \d+ score cp 29999 nodes \d+ time \d+ speed \d+ pv a8a11$/,
    );
    assert.equal(said.at(-1), "bestmove a8a11");
  }
  assert.match(answers(["go depth 3"]).at(-2), /^info depth 3 /);
  assert.ok(nodesOf(answers(["go nodes 3000"]).at(-2)) < 6000);
  for (const limit of ["movetime 20", "wtime 700 btime 99999999"])
    assert.match(answers([`go ${limit}`]).at(-1), /^bestmove [a-k]\d+[a-k]\d+$/);
});

test("startpos is Copenhagen's, and moves lead on from either start", () => {
  const score = (start) =>
    answers([`position ${start} moves d1d3 f4c4`, "go depth 2"])
      .at(-2)
      .match(/score cp \S+/)[0];
  assert.equal(score("startpos"), score(`fen ${copenhagen} a`));
  assert.deepEqual(answers([`position fen ${kingRuns} moves a8a11`, "go"]), ["bestmove (none)"]);
  const shuffles = "d1d2 f4f3 d2d1 f3f4 ".repeat(3);
  assert.match(
    answers([`position startpos moves ${shuffles}`, "go depth 1"]).at(-1),
    /^bestmove \w/,
  );
});

test("an infinite search answers isready, and gives its move only when stopped", async (t) => {
  const engine = spawn(program("taflhall-engine"), ["--uci", "--threads", "2"]);
  t.after(() => engine.kill());
  let said = "";
  engine.stdout.on("data", (chunk) => {
    said += chunk;
  });
  for (const start of ["startpos", `fen ${kingRuns}`]) {
    said = "";
    engine.stdin.write(`position ${start}\ngo infinite\n`);
    await eventually(() => said.includes("info depth 2 "));
    engine.stdin.write("isready\n");
    await eventually(() => said.includes("readyok\n"));
    assert.doesNotMatch(said, /bestmove/);
    engine.stdin.write("stop\n");
    await eventually(() => /^bestmove \w+\n/m.test(said));
  }
  assert.match(answers(["go infinite"]).at(-1), /^bestmove \w/);
  assert.match(answers(["go movetime 9999999", "quit"]).slice(-2).join(), /^bestmove \w+,bye$/);
});

test("the table is kept from one search to the next, until a new game", () => {
  const said = answers(["go depth 5", "go depth 5", "ucinewgame", "go depth 5"]);
  const [first, again, afresh] = said
    .filter((_, place) => said[place + 1]?.startsWith("bestmove"))
    .map(nodesOf);
  assert.notEqual(again, first);
  assert.equal(afresh, first);
});

test("MultiPV gives that many first moves, the best first", () => {
  const options = ["multipv value 3", "Threads value 2", "Hash value 1"];
  const said = answers([...options.map((option) => `setoption name ${option}`), "go depth 3"]);
  assert.equal(withoutProgress(said).length, 1);
  const lines = said
    .slice(-4, -1)
    .map((line) => line.match(/multipv (\d) score cp (\S+).* pv (\S+)/));
  assert.deepEqual(
    lines.map(([, number]) => number),
    ["1", "2", "3"],
  );
  assert.equal(new Set(lines.map((line) => line[3])).size, 3);
  assert.ok(Number(lines[0][2]) >= Number(lines[2][2]));
  assert.equal(said.at(-1), `bestmove ${lines[0][3]}`);
});

test("it plays other variants, by id or by rules string", () => {
  const bestIn = (variant, position) =>
    answers([`setoption name Variant value ${variant}`, `position ${position}`, "go depth 4"]).at(
      -1,
    );
  assert.equal(bestIn("fidchell", "fen 7/7/1g5/7/g6/7/s6 g"), "bestmove b5b1");
  assert.equal(bestIn("fidchell", "fen 7/7/7/7/7/7/1sg4 s 0 1"), "bestmove d1");
  assert.match(bestIn("dim:5 esc:e atkf:n start:/2t2/5/t1K1t/5/5/", "startpos"), /^bestmove c3c5$/);
});

test("it names what is wrong with a command, and never moves for a position that it refused", () => {
  const refusals = {
    "position fen 11/11 a": /11 r/,
    [`position fen ${copenhagen.replace("k", "K")} a`]: /no piece in Copenhagen/,
    [`position fen ${copenhagen} w`]: /no side "w"/,
    [`position fen ${copenhagen.replace("k", "d")} a`]: /king/,
    [`position fen ${copenhagen}`]: /needs more/,
    "position startpos d1d3": /"d1d3" stands where "moves" should/,
    "position startpos moves d1d3 d3d4": /Move 2, "d3d4": /,
    [`position fen ${kingRuns} moves a8a11 f2f3`]: /Move 2, "f2f3": The game is over/,
    "setoption name Variant value chess": /"chess"/,
  };
  for (const [command, reason] of Object.entries(refusals)) {
    const [complaint, ...rest] = answers([command, "go depth 1"]);
    assert.match(complaint, /^info string error: /);
    assert.match(complaint, reason);
    assert.deepEqual(rest, ["info string error: There is no position.", "bestmove (none)"]);
  }
  const mistakes = ["setoption name Hash value 0", "setoption name NNFile value x", "go depth x"];
  assert.match(
    withoutProgress(answers([...mistakes, "sing", "go depth 1"])).join("\n"),
    /^.*from 1 to 65536.\n.*no option "NNFile".\n.*"x" is not a number.*\nbestmove \(none\)\nbestmove \w+$/,
  );
});
