// The bot that docs/bots.md prints, run as it stands.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { playAtRandom, seededRandom } from "../../support/games.js";
import { patienceMs, projectRoot, scratchFolder } from "../../support/programs.js";
import { startServer } from "../../support/server.js";

async function runBot(...args) {
  const page = readFileSync(join(projectRoot, "docs/bots.md"), "utf8");
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "bot.mjs"), /^```js\n(.*?)^```$/ms.exec(page)[1]);
  symlinkSync(join(projectRoot, "node_modules"), join(cwd, "node_modules"));
  const options = { cwd, timeout: 4 * patienceMs };
  return (await promisify(execFile)(process.execPath, ["bot.mjs", ...args], options)).stdout;
}

test("it plays the computer to the end of a game", async (t) => {
  const server = await startServer(t);
  const [, side, game, verdict] = /^Playing (\w+) in game (\w+)\.\n(.+)\n$/.exec(
    await runBot(server.socketUrl),
  );
  const state = await server.get(`/api/games/${game}`);
  assert.equal(state.verdict, verdict);
  assert.equal(state.players[side].bot, true);
  assert.ok(Object.values(state.players).some((player) => player.computer === 1));
});

test("it joins a game by its id", async (t) => {
  const server = await startServer(t);
  const bran = await server.guest("Bran");
  const { game } = await bran.ask({ type: "create", variant: "brandubh", side: "attackers" });
  const [output, last] = await Promise.all([
    runBot(server.socketUrl, game),
    playAtRandom(bran, game, await bran.next("state"), seededRandom(1), () => false),
  ]);
  assert.equal(output, `Playing defenders in game ${game}.\n${last.verdict}\n`);
});
