import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "../../support/programs.js";
import { schemaFault } from "../../support/schema.js";
import { startGame, startServer } from "../../support/server.js";

async function rawExchange(server, request) {
  const socket = connect(server.port, "127.0.0.1").setEncoding("utf8");
  let answer = "";
  socket.on("data", (chunk) => {
    answer += chunk;
  });
  socket.write(request);
  await once(socket, "close");
  return answer;
}

/** A connection that stays open. `hears` waits for all that has come on it to match. */
function rawConnection(t, server) {
  const socket = connect(server.port, "127.0.0.1").setEncoding("utf8");
  t.after(() => socket.destroy());
  let heard = "";
  socket.on("data", (chunk) => {
    heard += chunk;
  });
  return { socket, hears: (pattern) => eventually(() => pattern.test(heard) && heard, pattern) };
}

const handshake = (target, version, ...fields) =>
  [
    `GET ${target} HTTP/1.1`,
    "Upgrade: websocket",
    "Connection: Upgrade",
    "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==",
    `Sec-WebSocket-Version: ${version}`,
    ...fields,
    "\r\n",
  ].join("\r\n");

test("a game is served with its history, and without legal moves", async (t) => {
  const server = await startServer(t);
  const { game, astrid } = await startGame(server);
  await astrid.move(game, 0, "d1-d3");
  const state = await server.get(`/api/games/${game}`);
  assert.equal(schemaFault("stateEvent", state), undefined);
  assert.deepEqual([state.history, state.legal], [[state.last], undefined]);
});

test("each route answers with the status that fits", async (t) => {
  const server = await startServer(t);
  for (const [path, status, body] of [
    ["/healthz", 200, /^ok/],
    ["/api/games/000000000000", 404, /no_such_game/],
    ["/api/games?limit=0", 400, /limit/],
    ["/api/games?before=x", 400, /before/],
    ["/api/games?status=lost", 400, /waiting, playing or over/],
    ["/ws", 426, /WebSocket/],
    ["/elsewhere", 404, /^There is nothing/],
  ]) {
    const response = await fetch(server.url + path);
    assert.equal(response.status, status, path);
    assert.match(await response.text(), body);
  }
  assert.equal((await fetch(`${server.url}/healthz`, { method: "DELETE" })).status, 405);
  await assert.rejects(server.connect({}, `${server.socketUrl}x`), /404/);
});

test("HEAD has no body, and a connection carries several requests", async (t) => {
  const server = await startServer(t);
  const answer = await rawExchange(
    server,
    "HEAD /healthz HTTP/1.1\r\nHost: x\r\n\r\nGET /healthz HTTP/1.0\r\n\r\n",
  );
  assert.match(answer, /Content-Length: 3\r\n\r\nHTTP\/1.0 200 OK.*\r\n\r\nok\n$/s);
});

test("requests that are malformed, too large or too slow end the connection", async (t) => {
  const server = await startServer(t, { flags: ["--http-timeout", "2"] });
  assert.match(await rawExchange(server, "\x16\x03\x01 not HTTP\r\n\r\n"), /^HTTP\/1.1 400/);
  assert.match(
    await rawExchange(server, `GET / HTTP/1.1\r\nX: ${"x".repeat(20000)}\r\n\r\n`),
    /^HTTP\/1.1 431/,
  );
  assert.match(
    await rawExchange(server, "POST / HTTP/1.1\r\nContent-Length: 1048577\r\n\r\n"),
    /^HTTP\/1.1 413/,
  );
  assert.equal(await rawExchange(server, "GET / HTTP/1.1\r\nHost: "), "");
});

test("every refusal under /api is an error event", async (t) => {
  const server = await startServer(t, { flags: ["--base-path", "/tafl"] });
  for (const [path, options, status] of [
    ["/api", {}, 404],
    ["/api/nothing", {}, 404],
    ["/tafl/api/nothing", { method: "POST" }, 404],
    ["/api/games", { method: "DELETE" }, 405],
    ["/api/import", {}, 405],
    ["/api/import", { method: "POST", headers: { Origin: "https://elsewhere.example" } }, 403],
    ["/api/import", { method: "POST", body: " ".repeat(2 ** 20 + 1) }, 413],
  ]) {
    const response = await fetch(server.url + path, options);
    assert.equal(response.status, status, path);
    assert.equal(response.headers.get("content-type"), "application/json", path);
    assert.equal(schemaFault("errorEvent", await response.json()), undefined);
  }
});

test("the base path without its slash leads home, and keeps the query", async (t) => {
  const server = await startServer(t, { flags: ["--base-path", "/tafl"] });
  for (const query of ["", "?variant=tablut"]) {
    const response = await fetch(`${server.url}/tafl${query}`, { redirect: "manual" });
    assert.equal(response.status, 308);
    assert.equal(response.headers.get("location"), `/tafl/${query}`);
  }
});

test("a base path that is named like a page does not hide that page", async (t) => {
  const server = await startServer(t, { flags: ["--base-path", "/puzzles"] });
  const response = await fetch(`${server.url}/puzzles/puzzles`, { redirect: "manual" });
  assert.equal(response.status, 200);
});

test("every answer has a Date, and a 426 names the upgrade", async (t) => {
  const server = await startServer(t);
  for (const [request, status] of [
    ["GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n", 200],
    ["not HTTP\r\n\r\n", 400],
    ["GET /ws HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n", 426],
    [handshake("/ws", 8, "Host: x"), 426],
  ]) {
    const { socket, hears } = rawConnection(t, server);
    socket.write(request);
    const answer = await hears(/\r\n\r\n/);
    assert.ok(answer.startsWith(`HTTP/1.1 ${status}`), answer);
    const date = /^Date: (.+)/m.exec(answer)?.[1];
    assert.equal(new Date(date).toUTCString(), date);
    if (status !== 426) continue;
    assert.match(answer, /^Upgrade: websocket/m);
    assert.match(answer, /^Connection: .*Upgrade/m);
  }
});

test("a page's origin is matched with a Host that spells out its port, or with the target", async (t) => {
  const server = await startServer(t);
  for (const [target, host, status] of [
    ["/ws", "club.example:443", 101],
    ["/ws", "club.example:8443", 403],
    ["https://club.example/ws", "elsewhere.example", 101],
    ["https://elsewhere.example/ws", "club.example", 403],
  ]) {
    const { socket, hears } = rawConnection(t, server);
    socket.write(handshake(target, 13, `Host: ${host}`, "Origin: https://club.example"));
    assert.match(await hears(/\r\n\r\n/), new RegExp(`^HTTP/1.1 ${status}`));
  }
});

test("a target may be a whole URL", async (t) => {
  const server = await startServer(t);
  for (const [target, expected] of [
    ["http://club.example/healthz", /^HTTP\/1.0 200.*\nok\n$/s],
    ["HTTP://club.example:80", /^HTTP\/1.0 200.*text\/html/s],
    ["http://club.example/api/games?x=[|]&limit=0", /^HTTP\/1.0 400.*limit/s],
    ["ftp://club.example/healthz", /^HTTP\/1.0 404/],
  ]) {
    assert.match(await rawExchange(server, `GET ${target} HTTP/1.0\r\n\r\n`), expected);
  }
});

test("a client that expects 100 hears it before it sends the body, unless that is too large", async (t) => {
  const server = await startServer(t);
  const post = (length) =>
    `POST /api/import HTTP/1.1\r\nHost: x\r\nExpect: 100-Continue\r\nContent-Length: ${length}\r\n\r\n`;
  const { socket, hears } = rawConnection(t, server);
  socket.write(post(1));
  await hears(/^HTTP\/1.1 100 Continue\r\n\r\n$/);
  socket.write(" ");
  await hears(/\r\n\r\nHTTP\/1.1 4\d\d .*"type":"error"/s);
  assert.match(await rawExchange(server, post(2 ** 20 + 1)), /^HTTP\/1.1 413/);
});

test("If-None-Match: * matches whatever exists", async (t) => {
  const server = await startServer(t);
  for (const [path, status] of [
    ["/", 304],
    ["/api/games", 304],
    ["/api/games/000000000000", 404],
    ["/elsewhere", 404],
  ]) {
    const response = await fetch(server.url + path, { headers: { "If-None-Match": "*" } });
    assert.equal(response.status, status, path);
  }
});

test("the time that a connection was idle is not taken from its next request", async (t) => {
  const patient = await startServer(t, { flags: ["--http-timeout", "1"] });
  const request = "HEAD / HTTP/1.1\r\nHost: x\r\n\r\n";
  const { socket, hears } = rawConnection(t, patient);
  socket.write(request);
  await hears(/200 OK/);

  const brisk = await startServer(t, { flags: ["--keep-alive-timeout", "1"] });
  const [untilClosed] = await Promise.all([rawExchange(brisk, request), sleep(1500)]);
  assert.match(untilClosed, /200 OK/);

  socket.write(request);
  await hears(/200 OK.*200 OK/s);
  socket.write("HEAD / HT");
  await eventually(() => socket.destroyed, "half a request to time out");
});
