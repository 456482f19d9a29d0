// What the kiosk's present visitor has chosen. It is stored and not in the address, so that no
// address leads anywhere else, and a game is still ended after a reload or a power cut.
import { signal } from "@preact/signals";
import type { Fields } from "../net/protocol.ts";
import { randomKey } from "../net/random_key.ts";
import { recallJson, remember } from "../shell/storage.ts";
import { abandon, type Sitting } from "./abandoned.ts";

interface Visit {
  variant?: string;
  isReadingRules?: boolean;
  sitting?: Sitting;
}

export const visit = signal(recallJson<Visit>("kiosk") ?? {});

export function show(next: Visit): void {
  visit.value = next;
  remember("kiosk", JSON.stringify(next));
}

export function sitDown(wish: Omit<Fields<"create">, "key">): void {
  show({ sitting: { wish: { ...wish, private: true, key: randomKey() } } });
}

export function startAgain(): void {
  const { sitting } = visit.value;
  if (sitting) abandon(sitting);
  show({});
}
