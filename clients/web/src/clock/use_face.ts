// One side's clock as it stands now. The server says nothing as a period or a vacation ends.
import type { Game } from "../game/feed.ts";
import type { Clock } from "../net/protocol.ts";
import { useCountdown } from "./use_countdown.ts";

interface Stage {
  /** Of the main time, or of the present period. */
  ms: number;
  /** Counting the present one. */
  periods: number;
  isInByoyomi: boolean;
}

export interface Face extends Stage {
  /** All of the periods, or what a cap leaves. */
  toFlagMs: number;
}

/** How long after the server's word the side to move is first charged. */
export function stillMs({ clock, turn }: Game): number {
  return Math.max(clock?.held_ms ?? 0, clock?.vacation_ms?.[turn] ?? 0);
}

/** Zero unless the side is on vacation. */
export function useVacationLeft(game: Game, side: string): number {
  return useCountdown(game.clock?.vacation_ms?.[side] ?? 0, game.heardAt);
}

export function useFace(game: Game, clock: Clock, side: string): Face {
  const periodMs = clock.byoyomi_ms ?? 0;
  const periods = clock.periods_left?.[side] ?? 0;
  const isInByoyomi = clock.in_byoyomi?.[side] ?? false;
  const toComeMs = periodMs * Math.max(0, periods - (isInByoyomi ? 1 : 0));
  const stageAt = (left: number): Stage => {
    if (left > toComeMs || !periodMs) return { ms: left - toComeMs, periods, isInByoyomi };
    const count = Math.ceil(left / periodMs);
    return { ms: left - Math.max(0, count - 1) * periodMs, periods: count, isInByoyomi: true };
  };
  const allMs = (clock.remaining_ms[side] ?? 0) + toComeMs;
  const isRunning = clock.running === side;
  const since = isRunning ? game.heardAt : null;
  const left = useCountdown(allMs, since, stillMs(game), (ms) => stageAt(ms).ms);
  const capMs = isRunning ? (clock.move_ms ?? Infinity) - (allMs - left) : Infinity;
  return { ...stageAt(left), toFlagMs: Math.max(0, Math.min(left, capMs)) };
}
