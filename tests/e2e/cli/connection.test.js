// TLS, proxies and lost connections, as the terminal client meets them.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { WebSocketServer } from "ws";
import { eventually } from "../../support/programs.js";
import { startProxy } from "../../support/proxy.js";
import { startServer } from "../../support/server.js";
import { Computer, makeCertificate } from "../../support/terminal.js";

/** A piped client that is to move against a raw one, through a proxy. */
async function playThroughProxy(t) {
  const server = await startServer(t);
  const proxy = await startProxy(t, server);
  const client = new Computer(t, `127.0.0.1:${proxy.port}`).pipe(["new", "--side", "attackers"]);
  const game = await client.game();
  const bran = await server.guest("Bran");
  await bran.ask({ type: "join", game });
  await client.sees("Your move.");
  return { client, game, bran, link: proxy.links[0] };
}

test("wss works under a sub-path, by name and by address", async (t) => {
  const certificate = makeCertificate("DNS:localhost,IP:127.0.0.1");
  const { port } = await startProxy(t, await startServer(t), certificate);
  const computer = new Computer(t, `https://localhost:${port}/tafl/`);
  const { env } = certificate;
  const host = computer.pipe(["new", "--side", "attackers"], { env }).enter("d1-d3", "wait");
  const game = await host.game();
  await host.sees(`https://localhost:${port}/tafl/game/${game}`);
  const guest = ["--profile", "Bran", "--server", `wss://127.0.0.1:${port}/tafl/ws`];
  await computer.run([...guest, "join", game], { input: ["resign"], env });
  assert.match((await host.exits()).stdout, /You win!/);
});

test("a certificate that is untrusted, or made for another host, is refused", async (t) => {
  const server = await startServer(t);
  for (const [madeFor, host, trusted, complaint] of [
    ["DNS:localhost", "localhost", false, /certificate was refused: self.signed/],
    ["DNS:club.example", "localhost", true, /certificate was refused: hostname mismatch/],
    ["DNS:localhost", "127.0.0.1", true, /certificate was refused: IP address mismatch/],
  ]) {
    const certificate = makeCertificate(madeFor);
    const { port } = await startProxy(t, server, certificate);
    const options = { status: 1, env: trusted ? certificate.env : {} };
    const { stderr } = await new Computer(t, `wss://${host}:${port}`).run(["list"], options);
    assert.match(stderr, complaint);
  }
});

test("a server that cannot be reached is a one-line error", async (t) => {
  const server = await startServer(t);
  const computer = new Computer(t, server.url);
  const misplaced = await computer.run(["list", "--server", `${server.url}/club`], { status: 1 });
  assert.match(misplaced.stderr, /^taflhall: Cannot reach .*HTTP 404 at \/club\/ws.*\n$/);
  await server.kill();
  const refused = await computer.run(["list"], { status: 1 });
  assert.match(refused.stderr, /^taflhall: Cannot reach .*Is taflhall-server running\?\n$/);
});

test("players and a watcher carry on after the server is killed and restarted", async (t) => {
  const server = await startServer(t);
  const computer = new Computer(t, server.url);
  const astrid = computer.pipe(["new", "--side", "attackers"]).enter("d1-d3", "d3-d4", "wait");
  const game = await astrid.game();
  const bran = computer.terminal(["--profile", "Bran", "join", game]);
  const watcher = computer.pipe(["--profile", "Cian", "watch", game]);
  await Promise.all([bran.isAt("your move>"), watcher.sees("played d1-d3")]);

  await server.kill();
  await bran.isAt("offline>");
  await bran.enter("f4-i4").type("resig").isAt("offline> resig");
  await server.start();
  await bran.isAt("your move> resig");
  await bran.enter("n!").isAt("game over>");
  await bran.enter("quit").exits();
  await Promise.all([astrid.exits(), watcher.exits()]);
  assert.match(watcher.stderr, /^Lost the server.*\nReconnected\.\n$/);
  assert.match(watcher.stdout, /3 +attackers +d3-d4/);
});

test("a move that never arrived is sent again", async (t) => {
  const { client, link } = await playThroughProxy(t);
  link.losesRequests = true;
  client.enter("d1-d3").endInput();
  await eventually(() => link.lost > 0);
  link.near.destroy();
  assert.match((await client.exits()).stdout, /astrid played d1-d3/);
});

test("a move whose reply was lost is played once", async (t) => {
  const { client, game, bran, link } = await playThroughProxy(t);
  link.losesEvents = true;
  client.enter("d1-d3", "d3-d4").endInput();
  await bran.next("state", (state) => state.ply === 1);
  await bran.move(game, 1, "f4-i4");
  link.near.destroy();
  await client.exits();
  assert.equal((await bran.next("state", (state) => state.ply === 3)).last.move, "d3-d4");
});

test("a link that dies silently is noticed and replaced", async (t) => {
  const { client, game, bran, link } = await playThroughProxy(t);
  link.losesRequests = link.losesEvents = true;
  await bran.ask({ type: "resign", game });
  await client.exits();
  assert.match(client.stderr, /it stopped answering/);
  assert.match(client.stdout, /You win!/);
});

test("a server's escape sequences do not reach the terminal; its pings are answered", async (t) => {
  const { welcome } = await (await startServer(t)).guest("Astrid");
  const hostile = "\x1b[2J\x9b31m\x07";
  const mock = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(mock, "listening");
  t.after(() => mock.close());
  mock.on("connection", (socket) => {
    socket.on("message", async (frame) => {
      const { type, id } = JSON.parse(frame);
      socket.ping();
      await once(socket, "pong");
      const variants = welcome.variants.map((variant) => ({ ...variant, name: hostile }));
      const refusal = { type: "error", re: id, code: "newer", message: hostile };
      socket.send(JSON.stringify({ type: "from_a_later_server" }));
      socket.send(JSON.stringify(type === "hello" ? { ...welcome, variants } : refusal));
    });
  });
  const computer = new Computer(t, `127.0.0.1:${mock.address().port}`);
  for (const [args, status] of [
    [["rules"], 0],
    [["list"], 1],
    [["list", "--json"], 1],
  ]) {
    const { stdout, stderr } = await computer.run(args, { status });
    assert.match(stdout + stderr, /\uFFFD\[2J\uFFFD31m\uFFFD/);
    assert.doesNotMatch((stdout + stderr).replaceAll("\n", ""), /\p{Cc}/u);
  }
});
