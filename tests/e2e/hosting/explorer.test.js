// The opening explorer as an operator meets it: archives, an upgrade, and kills.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { operate, seat } from "../../support/cluster.js";
import { seededRandom } from "../../support/games.js";
import {
  cleanEnvironment,
  eventually,
  program,
  projectRoot,
  scratchFolder,
} from "../../support/programs.js";
import { Server, startServer } from "../../support/server.js";
import { stores } from "../../support/stores.js";

function saved(content) {
  const file = join(scratchFolder(), "games.csv");
  writeFileSync(file, content);
  return file;
}

/** Rows of Hnefatafl in which a few pieces slide up and down their files, and never meet. */
function quietGames(count) {
  const random = seededRandom(21);
  return Array.from({ length: count }, () => {
    const ranks = { b: 6, j: 6, d: 6, h: 6 };
    const moves = Array.from({ length: 30 }, (_, ply) => {
      const file = ["bj", "dh"][ply % 2][Math.floor(random() * 2)];
      const from = ranks[file];
      ranks[file] = 2 + ((from - 1 + Math.floor(random() * 8)) % 9);
      return `${file}${from}-${file}${ranks[file]}`;
    });
    return `${moves.join(" ")},0,0,Black\n`;
  });
}

function settled(server, query) {
  return eventually(async () => {
    const answer = await server.get(`/api/explorer?${query}`);
    return !answer.counting && answer;
  });
}

for (const [name, open] of Object.entries(stores)) {
  test(`on ${name}, the explorer counts each game once`, async (t) => {
    const store = await open(t);
    await store.run(readFileSync(join(projectRoot, `tests/released/format-1.${name}.sql`)));
    const nodes = Array.from({ length: store.isShared ? 2 : 1 }, () => new Server(store.options));
    const [here, there] = [nodes[0], nodes.at(-1)];
    const where = store.isShared ? store.options.flags : ["--data", store.options.data];
    await Promise.all(nodes.map((node) => node.start()));
    try {
      await t.test("from before an upgrade, and from the feed, through a kill", async () => {
        await here.kill();
        await here.start();
        assert.equal((await settled(here, "variant=copenhagen")).games, 1);
        // The folder also has a private game of Fidchell.
        assert.equal((await settled(there, "variant=fidchell&player=Astrid")).games, 1);

        const [astrid, bran] = [await here.guest("Ulf"), await there.guest("Gro")];
        for (let count = 0; count < 10; count++) {
          const { game } = await seat(astrid, bran, { variant: "copenhagen" });
          await astrid.move(game, 0, "d1-d3");
          await bran.move(game, 1, "f4-f3");
          await astrid.ask({ type: "resign", game });
        }
        await here.kill();
        await here.start();
        await eventually(async () => (await settled(here, "variant=copenhagen")).games >= 11);
        assert.equal((await settled(there, "variant=copenhagen")).games, 11);
      });

      await t.test("from an archive that is killed, and then added twice at once", async () => {
        const args = [
          "add-archive",
          saved(quietGames(1000).join("")),
          "--variant",
          "fetlar",
          ...where,
        ];
        const killed = spawn(program("taflhall-server"), args, { env: cleanEnvironment() });
        const exited = once(killed, "close");
        const begun = "SELECT 1 FROM explorer_tallies WHERE shelf = 'a' LIMIT 1";
        await eventually(async () => (await store.rows(begun)).length > 0);
        killed.kill("SIGKILL");
        await exited;
        for (const { status, stdout } of await Promise.all([operate(...args), operate(...args)])) {
          assert.equal(status, 0);
          assert.match(stdout, /^added: 0, there already: 1000,/);
        }
        const { games, wins } = await settled(there, "variant=fetlar&source=archives");
        assert.deepEqual([games, wins.attackers], [1000, 1000]);
      });
    } finally {
      await Promise.all(nodes.map((node) => node.finish()));
    }
  });
}

test("add-archive makes the data folder, names a bad game's line, and keeps the rest", async (t) => {
  const data = join(scratchFolder(), "new");
  const add = (file, variant = "hnefatafl") =>
    operate("add-archive", file, "--variant", variant, "--data", data);
  assert.match((await add(join(data, "absent.csv"))).stderr, /cannot read .*absent.csv/);
  assert.match((await add(saved("Dear diary"))).stderr, /there is no game in/);
  assert.match((await add(saved("d1-d3"), "chess")).stderr, /chess.*hnefatafl/);
  const mixed = quietGames(150).map((row, n) => (n % 4 ? row : "d2-c2 c4-c5,0,0,White\n"));
  assert.match((await add(saved(mixed.join("")))).stderr, /25 of the first 100 .* none was added/);
  assert.ok(!existsSync(data));

  const [first, second] = quietGames(2);
  const text = `\ufeff${first}d1-d3 d3-d4,0,0,White\n${second}`.replaceAll("\n", "\r\n");
  const { status, stdout, stderr } = await add(saved(Buffer.from(text, "utf16le")));
  assert.equal(status, 1);
  assert.equal(stdout, "added: 2, there already: 0, with no moves: 0, faults: 1\n");
  assert.match(stderr, /games.csv: line 2: .*d3-d4.*games counted: 2 of 2/s);
  assert.equal((await settled(await startServer(t, { data }), "variant=hnefatafl")).games, 2);
});

const archive = process.env.TAFLHALL_GAME_ARCHIVE;

test("a real archive is added whole", {
  skip: !archive && "TAFLHALL_GAME_ARCHIVE is not set",
}, async (t) => {
  const server = await startServer(t);
  const file = join(archive, "brandubh.csv");
  const added = await operate("add-archive", file, "--variant", "brandubh", "--data", server.data);
  assert.equal(added.status, 0, added.stderr);
  const rows = new Set(
    readFileSync(file, "utf8")
      .split("\n")
      .filter((row) => /^[a-g]\d/.test(row)),
  );
  const { games, moves } = await settled(server, "variant=brandubh");
  assert.equal(games, rows.size);
  assert.equal(
    moves.reduce((sum, row) => sum + row.games, 0),
    games,
  );
});
