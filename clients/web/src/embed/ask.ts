import { disconnected } from "../net/link.ts";
import type { Refusal } from "../net/protocol.ts";
import { urlOf } from "../shell/router.ts";

const patienceMs = 10_000;

/** Null if the server has nothing new to say. */
export async function ask<Answer>(address: string): Promise<Answer | Refusal | null> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), patienceMs);
  try {
    const response = await fetch(urlOf(`embed/${address}`), { signal: patience.signal });
    if (response.status === 204) return null;
    const answer = await response.json();
    // A proxy may answer for a server that is down.
    return response.ok || answer.type === "error" ? answer : disconnected;
  } catch {
    return disconnected;
  } finally {
    clearTimeout(timer);
  }
}
