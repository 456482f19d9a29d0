import type { GameCard, TimeControl } from "../net/protocol.ts";

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** "1 game", "2 games" */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export const secondMs = 1000;
export const minuteMs = 60 * secondMs;
export const hourMs = 60 * minuteMs;
export const dayMs = 24 * hourMs;

/** In the largest unit that divides it: "3 days", "36 hours". */
function describeSpan(ms: number): string {
  if (ms % dayMs === 0) return counted(ms / dayMs, "day");
  if (ms % hourMs === 0) return counted(ms / hourMs, "hour");
  if (ms % minuteMs === 0) return counted(ms / minuteMs, "minute");
  return counted(ms / secondMs, "second");
}

/** "5+3", "30s+0", "3 days a move", "Untimed" */
export function describeClock(clock?: TimeControl | null): string {
  if (clock?.per_move_ms) return `${describeSpan(clock.per_move_ms)} a move`;
  if (!clock?.initial_ms) return "Untimed";
  const { initial_ms: ms, increment_ms = 0 } = clock;
  const isInMinutes = ms >= minuteMs && ms % (minuteMs / 2) === 0;
  return `${isInMinutes ? ms / minuteMs : `${ms / secondMs}s`}+${increment_ms / secondMs}`;
}

/** "5+3 · Rated" */
export function describeTerms({ clock, rated }: GameCard): string {
  return describeClock(clock) + (rated ? " · Rated" : "");
}

export function describeDate(ms: number): string {
  return new Date(ms).toLocaleDateString(undefined, { dateStyle: "medium" });
}
