import assert from "node:assert/strict";
import { test } from "node:test";
import { startCluster } from "../../support/cluster.js";
import { startPostgres, withoutFsync } from "../../support/postgres.js";
import { eventually } from "../../support/programs.js";

const postgres = await startPostgres(withoutFsync);
const moves = "d1-d3 f4-f3 d3-c3 f3-g3 c3-b3 g3-h3 b3-b2 h3-i3 b2-c2 i3-j3".split(" ");

test("two plans stay secret, and are played once by nodes that are killed", async (t) => {
  const cluster = await startCluster(t, postgres);
  const [one, two] = cluster.nodes;
  const { game, astrid, bran } = await cluster.startGame({ clock: { per_move_ms: 86_400_000 } });
  await astrid.move(game, 0, moves[0]);
  await astrid.ask({ type: "write_notes", game, text: "He will try j3." });
  await astrid.ask({ type: "plan_moves", game, ply: 1, lines: [moves.slice(1, -1)] });

  await bran.ask({ type: "notebook", game });
  await bran.ask({ type: "games" });
  const watcher = await two.guest("Watcher");
  await watcher.ask({ type: "watch", game });
  await watcher.refused("not_a_player", { type: "notebook", game });
  const shown = [
    ...bran.seen.map(({ legal, ...event }) => JSON.stringify(event)),
    JSON.stringify(watcher.seen),
    await two.text(`/api/games/${game}`),
    await two.text(`/api/games/${game}.otg`),
  ];
  assert.doesNotMatch(shown.join(), /d3-c3|He will/);

  // He can plan only on her turn, and her plan leaves him none. So his is put in the store.
  await cluster.sql(
    `INSERT INTO plans VALUES ('${game}', '${bran.player.id}', 0, 2, '${moves.slice(2).join(" ")}')`,
  );
  await bran.move(game, 1, moves[1]);
  await bran.next("state", ({ ply }) => ply >= 3);
  await Promise.all([one.kill(), two.kill()]);
  await Promise.all([one.start(), two.start()]);
  await eventually(async () => (await cluster.sql("SELECT count(*) FROM plans")).trim() === "0");
  assert.deepEqual(await cluster.stored(game, "move"), moves);
});
