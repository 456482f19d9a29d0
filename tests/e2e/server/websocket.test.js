// What RFC 6455 asks of a server, where ours writes frames through a layer of its own.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { startGame, startServer } from "../../support/server.js";

test("a message in fragments is read whole, with a ping and a character across the cut", async (t) => {
  const client = await (await startServer(t)).connect();
  const bytes = Buffer.from('{"type":"hello","protocol":1,"name":"Þóra"}');
  const cut = bytes.indexOf("Þ") + 1;
  client.socket.send(bytes.subarray(0, cut), { binary: false, fin: false });
  client.socket.ping("between");
  assert.equal(String(await once(client.socket, "pong")), "between");
  client.socket.send(bytes.subarray(cut), { binary: false, fin: true });
  assert.equal((await client.next("welcome")).player.name, "Þóra");
});

test("a frame with no mask closes the connection with 1002", async (t) => {
  const client = await (await startServer(t)).guest("Astrid");
  client.socket.send("{}", { mask: false });
  assert.equal(await client.closed, 1002);
});

test("a close is answered with its code, and the game goes on without that spectator", async (t) => {
  const server = await startServer(t);
  const { game, astrid } = await startGame(server);
  const cara = await server.guest("Cara");
  await cara.ask({ type: "watch", game });
  cara.socket.close(4000, "goodbye");
  assert.equal((await astrid.move(game, 0, "d1-d3")).ply, 1);
  assert.equal(await cara.closed, 4000);
});
