// localStorage, kept apart for each server under one origin. A browser that refuses storage still
// plays; it only forgets on reloading.
import { rootUrl } from "./router.ts";

type Preference = "theme" | "board-look" | "capture-hints" | "confirm-moves";
export type Key = Preference | "token" | "name" | "muted" | "chat-muted" | "level" | "evaluation";

const fullKey = (key: Key): string => `taflhall:${rootUrl.pathname}:${key}`;

export function recall(key: Key): string | null {
  try {
    return localStorage.getItem(fullKey(key));
  } catch {
    return null;
  }
}

export function remember(key: Key, value: string): void {
  try {
    localStorage.setItem(fullKey(key), value);
  } catch {
    // Nothing to be done, and nothing lost until the page closes.
  }
}

export function forget(key: Key): void {
  try {
    localStorage.removeItem(fullKey(key));
  } catch {
    // Then nothing was stored.
  }
}
