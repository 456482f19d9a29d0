// Time in which a real server is stopped or dead is charged to nobody.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startCluster } from "../../support/cluster.js";
import { startPostgres } from "../../support/postgres.js";
import { startGame, startServer } from "../../support/server.js";

const stallMs = 6000;
const clock = { initial_ms: 600_000 };

async function open({ game, astrid, bran }) {
  await astrid.move(game, 0, "d1-d2");
  await bran.move(game, 1, "f4-f3");
}

/** Astrid's move waits in the socket, so that it is read before any tick. */
async function moveDuringStall(node, { game, astrid }) {
  node.process.kill("SIGSTOP");
  const moved = astrid.move(game, 2, "d2-d3");
  await sleep(stallMs);
  node.process.kill("SIGCONT");
  await moved;
}

function assertHardlyCharged(state) {
  for (const [side, left] of Object.entries(state.clock.remaining_ms))
    assert.ok(clock.initial_ms - left < stallMs - 2000, `The ${side} have ${left} ms.`);
}

describe("a server that does not run", { concurrency: true }, () => {
  let postgres;
  before(async () => {
    postgres = await startPostgres();
  });
  after(() => postgres.stop());

  it("charges nobody, and drops nobody for silence", async (t) => {
    const server = await startServer(t, { flags: ["--silence-timeout", "5"] });
    const table = await startGame(server, { clock });
    await open(table);
    await moveDuringStall(server, table);
    await sleep(500);
    assertHardlyCharged(await table.bran.move(table.game, 3, "f3-e3"));
  });

  it("charges neither its own player nor another node's", async (t) => {
    const cluster = await startCluster(t, postgres);
    const table = await cluster.startGame({ clock });
    await open(table);
    await moveDuringStall(cluster.nodes[0], table);
    assertHardlyCharged(await table.bran.move(table.game, 3, "f3-e3"));
  });

  it("holds the mover's clock when every node restarts, but not when one joins", async (t) => {
    const cluster = await startCluster(t, postgres);
    const table = await cluster.startGame({ clock });
    const { game } = table;
    const [one, two] = cluster.nodes;
    const clockOn = async (node) => (await node.get(`/api/games/${game}`)).clock;
    await open(table);
    await two.kill();
    await two.start();
    await sleep(2500);
    assert.equal((await clockOn(two)).held_ms, undefined);

    await Promise.all([one.kill(), two.kill()]);
    await Promise.all([one.start(), two.start()]);
    const bran = await two.reconnect(table.bran);
    await bran.ask({ type: "join", game });
    const held = (await bran.next("state")).clock;
    assert.ok(held.held_ms > 0);
    await sleep(2000);
    await (await one.reconnect(table.astrid)).ask({ type: "join", game });
    const resumed = (await bran.next("state", ({ clock }) => !clock.held_ms)).clock;
    assert.ok(held.remaining_ms.attackers - resumed.remaining_ms.attackers < 1900);
  });
});
