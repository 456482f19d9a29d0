import { once } from "node:events";
import { Worker } from "node:worker_threads";

/** Gives the round trips of another connection's pings during `work`, in milliseconds. */
export async function pingDuring(server, work) {
  const pinger = new Worker(new URL("pinger.js", import.meta.url), {
    workerData: { url: server.socketUrl },
  });
  try {
    await once(pinger, "message");
    await work();
    pinger.postMessage("stop");
    const [trips] = await once(pinger, "message");
    return trips;
  } finally {
    await pinger.terminate();
  }
}
