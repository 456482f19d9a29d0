import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { test } from "node:test";
import { kingEscapes, playMoves } from "../../support/games.js";
import { eventually } from "../../support/programs.js";
import { startGame, startServer } from "../../support/server.js";

const from = (address) => ({ headers: { "X-Forwarded-For": address } });
const withQuotas = (...flags) => ({ flags: ["--rate-limits", "on", ...flags] });

async function openSockets(t, server, count) {
  const sockets = [];
  t.after(() => sockets.map((socket) => socket.destroy()));
  while (sockets.length < count) {
    sockets.push(connect(server.port, "127.0.0.1").on("error", () => {}));
    await once(sockets.at(-1), "connect");
  }
  return sockets;
}

test("thirty players through one trusted proxy, or from one address, are never limited", async (t) => {
  for (const flags of [[], ["--trusted-proxies", "127.0.0.0/8"]]) {
    const server = await startServer(t, withQuotas(...flags));
    const proxied = { guest: (name) => server.guest(name, from("192.0.2.7")) };
    const ends = await Promise.all(
      [...Array(15)].map(async () => playMoves(await startGame(proxied), kingEscapes)),
    );
    assert.ok(ends.every(({ result }) => result.reason === "king_escaped"));
    assert.match(await server.text("/metrics"), /code="rate_limited"} 0\n/);
  }
});

test("a flood of requests is refused, each with its own reply", async (t) => {
  const client = await (await startServer(t, withQuotas())).guest("Astrid");
  const replies = await Promise.all([...Array(2000)].map(() => client.request({ type: "ping" })));
  assert.ok(replies.slice(0, 99).every(({ type }) => type === "pong"));
  assert.ok(replies.some(({ code }) => code === "rate_limited"));
});

test("one address's connections are bounded, direct or through a trusted proxy", async (t) => {
  const direct = await startServer(t, withQuotas());
  const sockets = await openSockets(t, direct, 512);
  await assert.rejects(direct.connect(from("192.0.2.8")), /hang up|ECONNRESET|EPIPE/);
  await direct.connect({ localAddress: "127.0.0.2" });
  sockets[0].destroy();
  await eventually(() => direct.connect().catch(() => false));

  const proxied = await startServer(
    t,
    withQuotas("--trusted-proxies", "127.0.0.1", "--hello-timeout", "600"),
  );
  for (let n = 0; n < 512; n++) await proxied.connect(from("192.0.2.7"));
  await assert.rejects(proxied.connect(from("192.0.2.8, 192.0.2.7")), /429/);
  await proxied.guest("Bran", from("192.0.2.8"));
});

test("one address's HTTP requests are bounded", async (t) => {
  const server = await startServer(t, withQuotas("--trusted-proxies", "127.0.0.1"));
  const [socket] = await openSockets(t, server, 1);
  let answers = "";
  socket.on("data", (chunk) => {
    answers += chunk;
  });
  socket.write("GET /x HTTP/1.1\r\nX-Forwarded-For: 192.0.2.7\r\n\r\n".repeat(5000));
  await eventually(() => answers.includes("429 Too Many"));
  assert.ok(answers.split("429 Too Many")[0].split("404 Not Found").length > 1000);
  assert.equal((await fetch(`${server.url}/healthz`, from("192.0.2.8"))).status, 200);
});

test("the server's own bound on connections holds with rate limits off", async (t) => {
  const server = await startServer(t, { flags: ["--max-connections", "2"] });
  const { game, astrid } = await startGame(server);
  await assert.rejects(server.connect());
  await astrid.move(game, 0, "d1-d3");
  assert.match(server.log, /--max-connections is reached/);
});

test("running out of file descriptors neither spins nor kills the server", async (t) => {
  const server = await startServer(t);
  const table = await startGame(server);
  await table.astrid.move(table.game, 0, "d1-d3");
  const { pid } = server.process;
  execFileSync("prlimit", ["--pid", `${pid}`, "--nofile=40:"]);
  const sockets = await openSockets(t, server, 60);
  await eventually(() => /cannot accept connections: Too many open files/.test(server.log));

  // A thread that spins never gives up the processor of its own accord.
  const naps = () =>
    Number(
      /^voluntary_ctxt_switches:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1],
    );
  const before = naps();
  await eventually(() => naps() > before + 10);
  await table.bran.move(table.game, 1, "f4-f3");
  for (const socket of sockets) socket.destroy();
  await server.guest("Cara");
});

test("a page from another site may connect only if it is allowed", async (t) => {
  const server = await startServer(t, { flags: ["--allowed-origins", "https://Friend.example/"] });
  await server.connect({ origin: server.url });
  await server.connect({ origin: "https://friend.example" });
  await server.connect({ origin: "https://club.example:8443", headers: { Host: "club.example" } });
  await server.connect({
    origin: "https://club.example",
    headers: { "X-Forwarded-Host": "club.example" },
  });
  for (const origin of [
    "https://stranger.example",
    "null",
    "http://127.0.0.1:1",
    `${server.url}.example`,
  ]) {
    await assert.rejects(server.connect({ origin }), /403/);
  }
  assert.match(server.log, /refused a page from "https:\/\/stranger.example"/);
});

test("a base path is taken off each address", async (t) => {
  const server = await startServer(t, { env: { TAFLHALL_BASE_PATH: "club/tafl/" } });
  const root = `${server.url}/club/tafl`;
  assert.equal((await fetch(root)).url, `${root}/`);
  const client = await (await server.connect({}, `${root.replace("http", "ws")}/ws`)).hello({
    name: "Astrid",
  });
  const { game } = await client.ask({ type: "create", variant: "fidchell" });
  assert.equal((await server.get(`/club/tafl/api/games/${game}`)).game, game);
  const [, script] = /src="([^"]+)"/.exec(await server.text(`/club/tafl/game/${game}`));
  assert.equal((await fetch(new URL(script, `${root}/game/${game}`))).status, 200);
  assert.equal(await server.text("/healthz"), "ok\n");
});
