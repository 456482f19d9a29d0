// Servers write the feed and two consumers read it, while both kinds are killed.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../../support/games.js";
import { eventually, program } from "../../support/programs.js";
import { Server } from "../../support/server.js";
import { stores } from "../../support/stores.js";

const rounds = 10;

function startCopier(store) {
  const copier = spawn(program("../tests/feed_copier"), [store.place], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(copier, "close");
  copier.stdout.resume();
  return {
    copying: () => once(copier.stdout, "data"),
    async kill() {
      copier.kill("SIGKILL");
      assert.equal((await exited)[1], "SIGKILL");
    },
  };
}

/** Plays short games, slow ones and blitz by turns, until the node dies. */
async function playUntilKilled(astrid, bran) {
  const clocks = [{ per_move_ms: 86_400_000 }, { initial_ms: 3_600_000, increment_ms: 0 }];
  for (let count = 0; count < 200; count++) {
    const clock = clocks[count % 2];
    const create = { type: "create", variant: "hnefatafl", side: "attackers", clock };
    const { game } = await astrid.ask(create);
    await bran.ask({ type: "join", game });
    await astrid.ask({ type: "move", game, ply: 0, move: "d1-d3" });
    await bran.ask({ type: "move", game, ply: 1, move: "f4-f3" });
    await astrid.ask({ type: "resign", game });
  }
}

/** What the feed must have said of each game, going by the log alone. */
async function newsInLogs(store) {
  const news = {};
  const isSlow = {};
  for (const [game, body] of await store.rows("SELECT game, body FROM events ORDER BY game, seq")) {
    const { type, clock } = JSON.parse(body);
    isSlow[game] ??= "per_move_ms" in clock;
    const letter = { seated: "s", moved: isSlow[game] && "m", ended: "e" }[type];
    if (letter) news[game] = (news[game] ?? "") + letter;
  }
  return news;
}

for (const [name, open] of Object.entries(stores)) {
  test(`on ${name}, each entry is acted on once and in order, through kills`, async (t) => {
    const store = await open(t);
    const nodes = Array.from({ length: store.isShared ? 2 : 1 }, () => new Server(store.options));
    await Promise.all(nodes.map((node) => node.start()));
    await store.run("CREATE TABLE copies (number BIGINT, kind TEXT, game TEXT)");
    const copiers = [startCopier(store), startCopier(store)];
    try {
      const enrolled = "SELECT 1 FROM feed_cursors WHERE consumer = 'copier'";
      await eventually(async () => (await store.rows(enrolled)).length === 1);
      const random = seededRandom(20261225);
      for (let round = 0; round < rounds; round++) {
        const players = await Promise.all([nodes[0].guest("Astrid"), nodes.at(-1).guest("Bran")]);
        const playing = playUntilKilled(...players).catch((error) => error.message);
        const victim = await Promise.race(copiers.map((one, at) => one.copying().then(() => at)));
        await copiers[victim].kill();
        copiers[victim] = startCopier(store);
        await sleep(random() * 200);
        const node = nodes[round % nodes.length];
        await node.kill();
        assert.match((await playing) ?? "Closed", /^Closed/);
        await node.start();
      }

      const behind = "SELECT 1 FROM feed_cursors WHERE number < (SELECT max(number) FROM feed)";
      await eventually(async () => (await store.rows(behind)).length === 0);
      const copies = await store.rows("SELECT number, kind, game FROM copies ORDER BY number");
      assert.ok(copies.length >= rounds);
      assert.deepEqual(
        copies.map(([number]) => Number(number)),
        copies.map((_, index) => index + 1),
      );
      const copied = {};
      for (const [, kind, game] of copies) copied[game] = (copied[game] ?? "") + kind;
      assert.deepEqual(copied, await newsInLogs(store));
      assert.equal((await store.rows("SELECT 1 FROM feed")).length, 1, "what was read is dropped");
    } finally {
      await Promise.all([...copiers.map((one) => one.kill()), ...nodes.map((one) => one.finish())]);
    }
  });
}
