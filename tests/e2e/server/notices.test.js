// Notices are made once and delivered once, through kills and across nodes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { seat } from "../../support/cluster.js";
import { eventually } from "../../support/programs.js";
import { Server } from "../../support/server.js";
import { stores } from "../../support/stores.js";

const clock = { per_move_ms: 86_400_000 };
const moves = ["d1-d3", "f4-f3", "h1-h3", "e5-e2", "a4-c4", "g5-g2"];

const inbox = (client) => client.ask({ type: "inbox" });

async function startNodes(t, open) {
  const nodes = [];
  t.after(() => Promise.all(nodes.map((node) => node.finish())));
  const store = await open(t);
  nodes.push(...Array.from({ length: store.isShared ? 2 : 1 }, () => new Server(store.options)));
  await Promise.all(nodes.map((node) => node.start()));
  return nodes;
}

for (const [name, open] of Object.entries(stores)) {
  test(`on ${name}, each move makes one notice, though the servers die just after it`, async (t) => {
    const nodes = await startNodes(t, open);
    let players = [await nodes[0].guest("Astrid"), await nodes.at(-1).guest("Bran")];
    const { game } = await seat(...players, { clock });
    const heard = [];
    for (const [ply, move] of moves.entries()) {
      await players[ply % 2].ask({ type: "move", game, ply, move });
      if (ply % 3 === 2)
        await players[1 - (ply % 2)].next("notice", ({ args }) => args.move === move);
      await Promise.all(nodes.map((node) => node.kill()));
      await Promise.all(nodes.map((node) => node.start()));
      heard.push(...players.flatMap((player) => player.all("notice")));
      players = await Promise.all(players.map((one, at) => nodes.at(-at).reconnect(one)));
    }
    const told = async (player) =>
      (await inbox(player)).notices.map(({ kind, args }) => args.move ?? kind).reverse();
    assert.deepEqual(await told(players[0]), ["game_started", "f4-f3", "e5-e2", "g5-g2"]);
    assert.deepEqual(await told(players[1]), ["d1-d3", "h1-h3", "a4-c4"]);
    assert.deepEqual([(await inbox(players[0])).unread, (await inbox(players[1])).unread], [1, 0]);
    assert.equal(new Set(heard.map(({ number }) => number)).size, heard.length);
  });
}

test("a notice reaches each connection on each node once, and so does its reading", async (t) => {
  const nodes = await startNodes(t, stores.postgresql);
  const [astrid, bran] = [await nodes[0].guest("Astrid"), await nodes[1].guest("Bran")];
  const tabs = [bran, ...(await Promise.all(nodes.map((node) => node.reconnect(bran))))];
  const challenge = { type: "create", variant: "tablut", opponent: bran.player.id };
  const games = [];
  for (let count = 0; count < 10; count++) games.push((await astrid.ask(challenge)).game);
  await eventually(() => tabs.every((tab) => tab.all("notice").length >= games.length));

  await bran.ask({ type: "read_notices" });
  for (const tab of tabs) {
    assert.equal((await tab.next("unread")).unread, 0);
    assert.deepEqual(
      tab.all("notice").map(({ game }) => game),
      games,
    );
  }
  assert.deepEqual(astrid.all("notice"), []);
});
