import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { test } from "node:test";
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
    ["/api/elsewhere", 404, /nothing/],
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
