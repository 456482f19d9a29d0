// A bystander, on a thread of its own so that the heavy clients' work in Node does not delay it. It
// pings until it is sent a message, and then sends back each round trip in milliseconds.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import WebSocket from "ws";

// As often as a connection's quota allows.
const periodMs = 34;

const socket = new WebSocket(workerData.url);
await once(socket, "open");
socket.send(JSON.stringify({ type: "hello", protocol: 1, name: "Bystander" }));
await once(socket, "message");
let isStopped = false;
parentPort.once("message", () => {
  isStopped = true;
});
parentPort.postMessage("ready");

const trips = [];
while (!isStopped) {
  const start = performance.now();
  socket.send('{"type":"ping"}');
  await once(socket, "message");
  trips.push(performance.now() - start);
  await sleep(periodMs);
}
socket.terminate();
parentPort.postMessage(trips);
