// A client that costs the generator little.
import { once } from "node:events";
import WebSocket from "ws";

/** Gives a function that sends a request and gives its reply. Events are dropped unread. */
export async function connect(server, hello, headers) {
  const socket = new WebSocket(server.socketUrl, { headers });
  await once(socket, "open");
  const waiting = new Map();
  let lastId = 0;
  socket.on("message", (frame) => {
    if (!frame.includes('"re":')) return;
    const reply = JSON.parse(frame);
    waiting.get(reply.re)(reply);
    waiting.delete(reply.re);
  });
  socket.on("close", () => {
    for (const settle of waiting.values()) settle({ type: "error", message: "closed" });
  });
  const ask = (request, padding = "") =>
    new Promise((resolve) => {
      waiting.set(++lastId, resolve);
      socket.send(JSON.stringify({ ...request, id: lastId }).replace(/}$/, `${padding}}`));
    }).then((reply) => {
      if (reply.type === "error" && reply.code !== "rate_limited")
        throw new Error(`${request.type}: ${reply.message}`);
      return reply;
    });
  return Object.assign(ask, { socket }, await ask({ type: "hello", protocol: 1, ...hello }));
}
