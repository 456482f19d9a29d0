// Calling a game off, withdrawing an offer and resending chat, where a request crosses something.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import WebSocket, { WebSocketServer } from "ws";
import { eventually } from "../../support/programs.js";
import { startServer } from "../../support/server.js";
import { Computer } from "../../support/terminal.js";

/** A computer whose requests reach `server` as whichever ones `alter` gives in their place. */
async function computerBehind(t, server, alter) {
  const relay = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  relay.on("connection", (near) => {
    const far = new WebSocket(`ws://127.0.0.1:${server.port}/ws`);
    let queue = once(far, "open");
    near.on("message", (frame) => {
      queue = queue.then(async () => {
        for (const request of await alter(JSON.parse(frame))) far.send(JSON.stringify(request));
      });
    });
    far.on("message", (frame) => near.send(`${frame}`)).on("error", () => {});
    near.on("close", () => far.close()).on("error", () => {});
  });
  await once(relay, "listening");
  t.after(() => relay.close());
  return new Computer(t, `http://127.0.0.1:${relay.address().port}`);
}

const waiting = async (server) => (await server.get("/api/games?status=waiting")).games;

test("cancelling a seek that has just been paired loses nothing", async (t) => {
  const server = await startServer(t);
  const bran = await server.guest("Bran");
  const computer = await computerBehind(t, server, async (request) => {
    if (["abort", "resign"].includes(request.type))
      await bran.ask({ type: "join", game: request.game });
    return [request];
  });
  for (const input of [[], ["resign!"]]) {
    await computer.run(["seek"], { input });
    assert.equal((await bran.next("state", ({ result }) => result)).result.reason, "aborted");
  }
});

test("a server with no abort still has its open games cancelled", async (t) => {
  const server = await startServer(t);
  const computer = await computerBehind(t, server, (request) => [
    request.type === "abort" ? { ...request, type: "unheard_of" } : request,
  ]);
  await computer.run(["seek"]);
  assert.match((await computer.run(["new"], { input: ["abort"] })).stdout, /called off/);
  assert.deepEqual(await waiting(server), []);

  const { stderr } = await computer.run(["new", "--computer", "1"], {
    input: ["abort"],
    status: 1,
  });
  assert.match(stderr, /cannot call off a game that has begun/);
});

test("an offer is withdrawn, a line sent twice is said once, and abort comes too late", async (t) => {
  const server = await startServer(t);
  const bran = await server.guest("Bran");
  const computer = await computerBehind(t, server, (request) =>
    request.type === "chat" ? [{ ...request, id: undefined }, request] : [request],
  );
  const { game } = await bran.ask({ type: "create", variant: "hnefatafl", side: "defenders" });
  const client = computer.pipe(["join", game]).enter("say hello", "draw", "withdraw", "d1-d3");
  await client.sees("The draw offer was withdrawn.");
  await bran.next("state", ({ ply }) => ply === 1);
  await bran.move(game, 1, "f4-f3");
  await eventually(() => bran.all("chat").length > 0);
  assert.equal(bran.all("chat").length, 1);
  await client.enter("abort").exits(1);
  assert.match(client.stderr, /can no longer be called off/);
});
