// In a file of its own, so that other tests run while it waits.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startNginx } from "../../support/real_proxies.js";
import { startServer } from "../../support/server.js";
import { Computer } from "../../support/terminal.js";

test("a player thinks for 90 s behind nginx's defaults: the socket stays up", async (t) => {
  const server = await startServer(t);
  const proxy = await startNginx(t, server.port);
  // This client sends no pings and never reconnects, so only the server can keep it alive.
  const astrid = await (await server.connect(proxy.tls, proxy.socketUrl)).hello({ name: "Astrid" });
  const { game } = await astrid.ask({ type: "create", variant: "hnefatafl", side: "attackers" });
  const env = { SSL_CERT_FILE: proxy.authority };
  const bran = new Computer(t, proxy.url, "bran").pipe(["join", game], { env });
  await astrid.next("state", ({ status }) => status === "playing");

  await sleep(90_000);

  assert.equal(astrid.closeCode, undefined);
  await astrid.move(game, 0, "d1-d3");
  await bran.sees("Astrid played d1-d3");
  assert.equal(bran.stderr, "", "the terminal client had to reconnect");
});
