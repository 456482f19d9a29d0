import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { program, scratchFolder } from "../../support/programs.js";

const level = (number) => `'${program("taflhall-engine")}' --level ${number}`;
const match = (...args) => spawnSync(program("../bench/match"), args, { encoding: "utf8" });
const gamesIn = (log) => readFileSync(log, "utf8").split("\n").slice(1, -1);

test("the protocols play each other, through double turns and berserk runs", () => {
  const log = join(scratchFolder(), "games");
  const flags = ["--games", "4", "--move-time", "100", "--max-plies", "90", "--jobs", "2"];
  const played = match(`uci:${level(2)}`, level(2), "berserk", "fidchell", ...flags, "--log", log);
  assert.match(
    played.stdout,
    /^in all +\+\d =\d -\d +[\d.]+% \([\d.]+ to [\d.]+\)$/m,
    played.stderr,
  );
  assert.doesNotMatch(played.stderr, /illegal|timeout/);
  assert.equal(gamesIn(log).length, 8);
  for (const game of gamesIn(log)) assert.ok(game.split("\t")[6].split(" ").length <= 90);
});

test("a match that was cut off goes on from its log", () => {
  const log = join(scratchFolder(), "games");
  const play = (...more) =>
    match(level(1), level(0), "brandubh", "--games", "6", "--log", log, ...more);
  play();
  const whole = gamesIn(log);
  const text = readFileSync(log, "utf8");
  writeFileSync(log, text.slice(0, text.indexOf(whole[3]) + 20));
  assert.equal(play().stderr.match(/ plies$/gm).length, 3);
  assert.deepEqual(gamesIn(log).slice(0, 3), whole.slice(0, 3));
  assert.equal(gamesIn(log)[3].split("\t")[5], whole[2].split("\t")[5]);
  assert.equal(play().stderr, "");
  assert.equal(play("--seed", "2").stderr.match(/ plies$/gm).length, 6);

  writeFileSync(log, "a shopping list");
  assert.match(play().stderr, /is not the log of a match/);
  assert.equal(readFileSync(log, "utf8"), "a shopping list");
});

test("a sequential test stops by itself", () => {
  const flags = ["tablut", "--games", "400", "--sprt", "0", "100"];
  assert.match(match(level(3), level(0), ...flags).stdout, /passed: .* after \d\d? pairs/);
  assert.match(match(level(0), level(3), ...flags).stdout, /failed: .* after \d\d? pairs/);
});

test("an engine that stops is named, and ends the match", () => {
  const { status, stderr } = match(level(1), "true", "brandubh");
  assert.equal(status, 1);
  assert.match(stderr, /^match: true has stopped/);
});
