// What a player has chosen for this browser. Setting one stores it, and the other tabs follow.
import { effect, type Signal, signal } from "@preact/signals";
import { type Key, recall, remember } from "../shell/storage.ts";

/** The first choice is the default, which also stands in for anything unknown that is stored. */
function preference<const Choice extends string>(
  key: Key,
  choices: [Choice, ...Choice[]],
): Signal<Choice> {
  const stored = (): Choice => choices.find((choice) => choice === recall(key)) ?? choices[0];
  const chosen = signal(stored());
  chosen.subscribe((choice) => choice !== stored() && remember(key, choice));
  addEventListener("storage", () => {
    chosen.value = stored();
  });
  return chosen;
}

export const theme = preference("theme", ["system", "light", "dark"]);
export const boardLook = preference("board-look", ["carved", "plain"]);
export const captureHints = preference("capture-hints", ["off", "on"]);
export const confirmMoves = preference("confirm-moves", ["correspondence", "always", "never"]);

export const arePreferencesShown = signal(false);

export function showPreferences(): void {
  arePreferencesShown.value = true;
}

/** Tells the style sheets. */
export function followPreferences(): void {
  effect(() => {
    Object.assign(document.documentElement.dataset, { theme: theme.value, board: boardLook.value });
  });
}
