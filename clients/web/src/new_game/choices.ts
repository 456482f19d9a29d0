// What was last chosen in the start dialog. Every change is stored at once.

import { computed, signal } from "@preact/signals";
import { firstRules } from "../custom_game/layouts.ts";
import { findVariant } from "../net/session.ts";
import { recall, remember } from "../shell/storage.ts";
import { offeredVariants } from "../variants/featured.ts";
import { type ClockDraft, kinds, presets } from "./clocks.ts";

export type Opponent = "computer" | "friend" | "anyone";

export const customGame = "custom";
export const levels = ["1", "2", "3", "4", "5", "6", "7", "8"];

/** Kept for each opponent, since a slow game with a friend says nothing of one with a stranger. */
export interface Terms {
  clock: ClockDraft;
  /** Anything that is not a side of the variant means a random one. */
  side: string;
  isRated: boolean;
}

interface Choices extends Record<Opponent | "local", Terms> {
  /** A variant's id, or `customGame` for `rules`. */
  game: string;
  rules: string;
  level: string;
  /** A friend plays on this device. */
  isLocal: boolean;
  /** A challenge becomes a public game. */
  isListed: boolean;
}

/** Another release may have stored them, so whatever is missing or unknown is as at first. */
function recallChoices(): Choices {
  let stored: Partial<Choices> | null = null;
  try {
    stored = JSON.parse(recall("start") ?? "null");
  } catch {
    // As if nothing were stored.
  }
  const termsFor = (opponent: Opponent | "local", usualClock: string): Terms => {
    const terms = stored?.[opponent];
    const known = [...presets(), ...kinds()].find(({ id }) => id === terms?.clock?.id);
    return {
      clock: { id: known?.id ?? usualClock, typed: { ...terms?.clock?.typed } },
      side: `${terms?.side}`,
      isRated: Boolean(terms?.isRated ?? opponent === "anyone"),
    };
  };
  return {
    game: `${stored?.game}`,
    rules: `${stored?.rules ?? firstRules}`,
    level: levels.find((level) => level === (stored?.level ?? recall("level"))) ?? "1",
    isLocal: Boolean(stored?.isLocal),
    isListed: Boolean(stored?.isListed ?? true),
    local: termsFor("local", "untimed"),
    computer: termsFor("computer", "untimed"),
    friend: termsFor("friend", "untimed"),
    anyone: termsFor("anyone", "10+5"),
  };
}

export const choices = signal(recallChoices());

export function choose(changed: Partial<Choices>): void {
  choices.value = { ...choices.value, ...changed };
  remember("start", JSON.stringify(choices.value));
}

/** `reference` is an id or a rules string. */
export function chooseVariant(reference: string): void {
  choose(findVariant(reference) ? { game: reference } : { game: customGame, rules: reference });
}

/** An id or a rules string. */
export const chosenVariant = computed(() => {
  const { game, rules } = choices.value;
  if (game === customGame) return rules;
  return (findVariant(game) ?? offeredVariants.value[0])?.id ?? "";
});

/** The account to challenge. It is not stored, or the next link would be a challenge too. */
export const friendName = signal("");
