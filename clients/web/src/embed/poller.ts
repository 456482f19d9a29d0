import { batch, signal } from "@preact/signals";
import { elapsedSince, now } from "../clock/time.ts";
import type { Game } from "../game/feed.ts";
import { isCorrespondence } from "../game/terms.ts";
import { disconnected, isPassing } from "../net/link.ts";
import type { Refusal } from "../net/protocol.ts";
import { ask } from "./ask.ts";

const shortestPauseMs = 1000;
const retryMs = 3000;
const longestPauseMs = 15_000;
/** Without a fast clock, the pause is this share of the time since anything happened. */
const pauseShare = 1 / 20;

function pauseAfter(game: Game): number {
  if (game.clock?.running && !isCorrespondence(game.clock)) return shortestPauseMs;
  const pauseMs = elapsedSince(game.heardAt) * pauseShare;
  return Math.min(Math.max(pauseMs, shortestPauseMs), longestPauseMs);
}

/** One game, asked for again and again until it is over. */
export class Poller {
  readonly game = signal<Game | null>(null);
  /** Why the game may be out of date. */
  readonly trouble = signal<Refusal | null>(null);
  /** After a gap the clocks are in doubt, even if nobody has moved. */
  #isCurrent = false;
  #isFollowing = false;
  #timer = 0;

  constructor(readonly id: string) {}

  /** Returns the function that stops following. */
  follow(): () => void {
    this.#isFollowing = true;
    void this.#poll();
    return () => {
      this.#isFollowing = false;
      clearTimeout(this.#timer);
    };
  }

  async #poll(): Promise<void> {
    if (document.hidden && this.game.value) {
      this.#isCurrent = false;
      return this.#pollAfter(shortestPauseMs);
    }
    const query = this.#isCurrent ? `?seq=${this.game.value?.seq}` : "";
    const answer = await ask<Omit<Game, "heardAt">>(`${this.id}.json${query}`);
    this.#isCurrent = answer?.type !== "error";
    if (answer?.type === "error") return this.#refused(answer);
    batch(() => {
      this.trouble.value = null;
      if (answer) this.game.value = { ...answer, heardAt: now() };
    });
    const game = this.game.value;
    if (game && !game.result) this.#pollAfter(pauseAfter(game));
  }

  #refused(refusal: Refusal): void {
    const mayPass = refusal === disconnected || isPassing(refusal);
    batch(() => {
      this.trouble.value = refusal;
      if (!mayPass) this.game.value = null;
    });
    if (mayPass) this.#pollAfter(retryMs);
  }

  #pollAfter(pauseMs: number): void {
    if (this.#isFollowing) this.#timer = setTimeout(() => this.#poll(), pauseMs);
  }
}
