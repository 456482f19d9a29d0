// Each format is played to its end while its servers are killed, and is then exported.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { operate, register } from "../../support/cluster.js";
import { seededRandom } from "../../support/games.js";
import { Server } from "../../support/server.js";
import { stores } from "../../support/stores.js";

const live = { initial_ms: 3_600_000, increment_ms: 0 };
const names = ["Astrid", "Bran", "=Cormac", "Dagny", "Eir", "Finn"];

// The better seed always wins, so each is known to have this many games.
const contests = [
  { games: 30, format: "round_robin", clock: { per_move_ms: 86_400_000 } },
  { games: 14, format: "round_robin", clock: live, groups: 2, advancing: 1 },
  { games: 18, format: "swiss", clock: live, rounds: 3, variant: "fidchell" },
  { games: 10, format: "knockout", clock: live },
];

/** The players' connections, dealt out among the nodes. */
function reconnect(nodes, players) {
  return Promise.all(players.map((player, at) => nodes[at % nodes.length].reconnect(player)));
}

/** The worse seed resigns each game that is under way. Gives the tournaments as they were. */
async function playOn(node, players, ids) {
  const tournaments = await Promise.all(ids.map((id) => node.get(`/api/tournaments/${id}`)));
  const unfinished = tournaments.flatMap(({ games }) => games.filter(({ result }) => !result));
  const resignations = unfinished.map(({ game, players: seats }) => {
    const seated = Object.values(seats).map(({ id }) => id);
    const loser = players.findLast(({ player }) => seated.includes(player.id));
    return loser.request({ type: "resign", game });
  });
  return { tournaments, resigned: Promise.allSettled(resignations) };
}

async function checkGames(store, tournaments) {
  for (const [at, { games, standings }] of tournaments.entries()) {
    assert.equal(games.length, contests[at].games);
    assert.ok(games.every(({ result }) => result.reason === "resignation"));
    const meetings = games.map(({ players }) => Object.values(players).map(({ name }) => name));
    const written = new Set(meetings.map(String));
    assert.equal(written.size, games.length, "nobody meets twice on the same side");
    assert.ok(meetings.every(([one, two]) => written.has(`${two},${one}`)));
    assert.equal(standings[0].player.name, "Astrid");
    const points = standings.reduce((sum, row) => sum + row.points, 0);
    assert.equal(points, games.length);
  }
  const listed = tournaments.flatMap(({ games }) => games.map(({ game }) => game));
  assert.deepEqual((await store.rows("SELECT id FROM games")).flat().sort(), listed.sort());
}

async function checkExports(node, { tournament, games }) {
  const csv = await node.text(`/api/tournaments/${tournament}.csv`);
  assert.match(csv, /^rank,name,.*\r\n1,"Astrid",,10,10,.*\r\n2,"Bran".*\r\n3,"'=Cormac"/);
  const record = await node.text(`/api/tournaments/${tournament}.otg`);
  assert.equal(record.match(/^\[event:Cup\]$/gm).length, games.length);
  const imported = await fetch(`${node.url}/api/import`, { method: "POST", body: record });
  assert.equal((await imported.json()).games.length, games.length);
  assert.equal((await fetch(`${node.url}/api/tournaments/none`)).status, 404);
}

for (const [name, open] of Object.entries(stores)) {
  test(`on ${name}, no tournament game is made twice or missed, through kills`, async (t) => {
    const store = await open(t);
    const nodes = Array.from({ length: store.isShared ? 2 : 1 }, () => new Server(store.options));
    await Promise.all(nodes.map((node) => node.start()));
    try {
      let players = await Promise.all(names.map((each) => nodes[0].guest(each)));
      const organiser = await nodes.at(-1).guest("Olaf");
      await register(organiser);
      const ids = [];
      for (const { games: _, ...terms } of contests) {
        const create = { type: "create_tournament", name: "Cup", variant: "brandubh", ...terms };
        const { tournament } = await organiser.ask(create);
        for (const player of players) await player.ask({ type: "join_tournament", tournament });
        ids.push(tournament);
      }
      for (const tournament of ids) await organiser.ask({ type: "start_tournament", tournament });

      const random = seededRandom(17);
      let tournaments;
      for (let turn = 0; !tournaments?.every(({ status }) => status === "over"); turn++) {
        assert.ok(turn < 600, "the tournaments end");
        const played = await playOn(nodes[0], players, ids);
        tournaments = played.tournaments;
        // Results, pairings and new games all follow within this time.
        await sleep(random() * 150);
        if (turn < 12) {
          const victim = nodes[turn % nodes.length];
          await victim.kill();
          await victim.start();
          players = await reconnect(nodes, players);
        }
        await played.resigned;
      }
      await checkGames(store, tournaments);
      const where = store.isShared ? store.options.flags : ["--data", store.options.data];
      assert.equal((await operate("check", ...where)).status, 0);
      await checkExports(nodes.at(-1), tournaments[0]);
    } finally {
      await Promise.all(nodes.map((node) => node.finish()));
    }
  });
}
