import assert from "node:assert/strict";
import { test } from "node:test";
import { startGame, startServer } from "../../support/server.js";

test("a frame that is no request gets bad_request, and the connection lives on", async (t) => {
  const server = await startServer(t);
  const client = await server.guest("Astrid");
  const frames = [
    "",
    "hello",
    "[]",
    "null",
    "{",
    "{}",
    '{"type":7}',
    '{"type":"dance"}',
    '{"type":"ping","id":1.5}',
    '{"type":"ping"}\0x',
    '{"type":"move","game":"x","ply":1e999,"move":""}',
    "[".repeat(60000),
    Buffer.from('{"type":"ping"}'),
  ];
  for (const frame of frames) {
    client.socket.send(frame);
    assert.equal((await client.next("error")).code, "bad_request");
  }
  const nested = (levels) => (levels === 1 ? {} : { deeper: nested(levels - 1) });
  await client.refused("bad_request", { type: "ping", ...nested(17) });
  assert.equal((await client.request({ type: "ping", ...nested(16) })).type, "pong");
  client.socket.send('{"type":"ping","id":"mine"}');
  await client.next("pong", (pong) => pong.re === "mine");
});

test("hello is checked, and may be tried again", async (t) => {
  const server = await startServer(t);
  const client = await server.connect();
  const hello = (fields) => ({ type: "hello", protocol: 1, ...fields });
  await client.refused("hello_required", { type: "lobby" });
  await client.refused("unsupported_protocol", hello({ protocol: 2, name: "Astrid" }));
  await client.refused("bad_token", hello({ token: "forged" }));
  for (const name of [undefined, 7, "", "  ", "\u200b", "a\nb", "\u001b[2J", "x".repeat(25)]) {
    await client.refused("bad_request", hello({ name }));
  }
  const name = "<b>'; DROP--龍🐉";
  assert.equal((await client.hello({ name })).player.name, name);
  await client.refused("bad_request", hello({ name }));
  assert.equal((await server.reconnect(client)).player.name, name);
});

test("requests sent without waiting are answered in order", async (t) => {
  const server = await startServer(t);
  const client = await server.connect();
  const requests = [
    { type: "hello", protocol: 1, name: "Astrid" },
    { type: "create", variant: "fidchell" },
    { type: "dance" },
    { type: "games" },
    { type: "ping" },
  ];
  await Promise.all(requests.map((request) => client.request(request)));
  assert.deepEqual(
    client.seen.map(({ type }) => type).filter((type) => type !== "presence"),
    ["welcome", "joined", "state", "error", "games", "pong"],
  );
});

test("a game that cannot be made is refused by its cause, and none is left behind", async (t) => {
  const server = await startServer(t);
  const client = await server.guest("Astrid");
  const create = (fields) => ({ type: "create", variant: "fidchell", ...fields });
  assert.match(
    await client.refused("unknown_variant", create({ variant: "chess" })),
    /hnefatafl, fidchell/,
  );
  assert.match(
    await client.refused("bad_request", create({ side: "attackers" })),
    /gold or silver/,
  );
  await client.refused("bad_request", create({ private: "yes" }));
  const position = "/GG5/7/7/7/7/7/SS5/";
  for (const [setup, cause] of [
    [{ position: "/7/", turn: "gold" }, /7 rows/],
    [{ position, turn: "white" }, /gold or silver/],
    [{ position, turn: "gold", hand: { gold: 1, silver: 2 } }, /hands do not fit/],
    [{ position, turn: "gold", hand: { gold: -1, silver: -1 } }, /cannot hold -1/],
    [{ position, turn: "gold", hand: { bronze: 1 } }, /"bronze"/],
    [{ position: "/GSG4/7/7/7/7/7/S6/", turn: "gold" }, /b1/],
    [{ position: "/GG5/7/7/7/7/7/7/", turn: "gold" }, /already over/],
  ]) {
    assert.match(await client.refused("bad_position", create({ setup })), cause);
  }
  for (const type of ["join", "watch", "leave", "resign"]) {
    for (const game of ["", "../x", "000000000000"])
      await client.refused("no_such_game", { type, game });
  }
  assert.deepEqual((await server.get("/api/games")).games, []);
});

test("a frame may be 64 KiB and no more, whole or in fragments", async (t) => {
  const server = await startServer(t);
  const frame = (bytes) => '{"type":"ping"}'.padEnd(bytes);
  const whole = await server.guest("Astrid");
  whole.socket.send(frame(65536));
  await whole.next("pong");
  whole.socket.send(frame(65537));
  assert.equal(await whole.closed, 1009);

  const fragmented = await server.guest("Bran");
  for (const bytes of [30000, 40000]) {
    fragmented.socket.send(frame(bytes), { fin: false });
    fragmented.socket.send(" ".repeat(30000));
  }
  assert.equal(await fragmented.closed, 1009);
  assert.equal(fragmented.all("pong").length, 1);
});

test("text that is not UTF-8 closes with 1007", async (t) => {
  const client = await (await startServer(t)).guest("Astrid");
  client.socket.send(Buffer.from([0x22, 0xff, 0x22]), { binary: false });
  assert.equal(await client.closed, 1007);
});

test("silence closes a connection, but thinking does not", async (t) => {
  const server = await startServer(t, {
    flags: ["--hello-timeout", "2", "--silence-timeout", "3"],
  });
  const thinker = await server.guest("Astrid");
  const stranger = await server.connect();
  const deaf = await server.guest("Bran", { autoPong: false });
  assert.equal(await stranger.closed, 1008);
  assert.equal(await deaf.closed, 1006);
  await thinker.drain();
});

test("a client that stops reading is dropped, and the players notice nothing", async (t) => {
  const server = await startServer(t, { flags: ["--silence-timeout", "600"] });
  const { game, astrid } = await startGame(server);
  const stalled = await server.guest("Cara");
  await stalled.ask({ type: "watch", game });
  await astrid.next("presence", ({ spectators }) => spectators === 1);
  stalled.socket.pause();
  // Each reply repeats its id, so these fill the kernel's buffers and then the server's.
  const ping = JSON.stringify({ type: "ping", id: "x".repeat(60000) });
  for (let n = 0; n < 400; n++) stalled.socket.send(ping);
  await astrid.next(
    "presence",
    ({ spectators }) => spectators === 0 && /stopped reading/.test(server.log),
  );
  assert.equal((await astrid.move(game, 0, "d1-d3")).ply, 1);
});
