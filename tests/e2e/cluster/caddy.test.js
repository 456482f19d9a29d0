// The shipped Caddyfile.cluster, in the real Caddy, in front of two nodes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { seat, startCluster } from "../../support/cluster.js";
import { kingEscapes, playMoves } from "../../support/games.js";
import { startPostgres, withoutFsync } from "../../support/postgres.js";
import { eventually } from "../../support/programs.js";
import { startClusterCaddy } from "../../support/real_proxies.js";
import { Computer } from "../../support/terminal.js";

test("a game goes on while each node is restarted", async (t) => {
  const postgres = await startPostgres(withoutFsync);
  const flags = ["--trusted-proxies", "127.0.0.1"];
  const cluster = await startCluster(t, postgres, { flags });
  const { nodes } = cluster;
  const caddy = await startClusterCaddy(
    t,
    nodes.map(({ port }) => port),
  );
  const enter = async (hello) =>
    (await nodes[0].connect({ ...caddy.tls, origin: caddy.origin }, caddy.socketUrl)).hello(hello);
  const table = await seat(await enter({ name: "Astrid" }), await enter({ name: "Bran" }));
  for (const node of nodes) assert.match(await node.text("/metrics"), /^taflhall_connections 1$/m);
  assert.equal((await caddy.get("/metrics")).status, 404);

  for (const [round, node] of nodes.entries()) {
    await node.stop();
    for (const name of ["astrid", "bran"]) {
      table[name] = await enter({ token: table[name].token });
      await table[name].ask({ type: "join", game: table.game });
    }
    assert.equal((await caddy.get(`/api/games/${table.game}`)).status, 200);
    table.states = [await playMoves(table, kingEscapes.slice(6 * round, 6 * round + 6))];
    await node.start();
  }
  assert.deepEqual(await cluster.stored(table.game, "move"), kingEscapes);
});

test("the terminal client leaves a node that is cut off, and plays on", async (t) => {
  const postgres = await startPostgres(withoutFsync);
  const { nodes } = await startCluster(t, postgres, { proxied: true });
  const ports = nodes.map(({ port }) => port);
  const caddy = await startClusterCaddy(t, ports);
  const env = { SSL_CERT_FILE: caddy.authority };
  const astrid = new Computer(t, caddy.url).pipe(["new", "--side", "attackers"], { env });
  const game = await astrid.game();
  if (/^taflhall_connections 0$/m.test(await nodes[0].text("/metrics"))) nodes.reverse();
  const bran = await nodes[1].guest("Bran");
  await bran.ask({ type: "join", game });

  nodes[0].proxy.isRefusing = true;
  nodes[0].proxy.cut();
  await eventually(async () => /^taflhall_connections 2$/m.test(await nodes[1].text("/metrics")));
  astrid.enter("d1-d2");
  await bran.next("state", ({ ply }) => ply === 1);
});
