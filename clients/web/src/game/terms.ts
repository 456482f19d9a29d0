// A game's clock and stakes, in a few words.
import type { GameCard, IncrementClock, TimeControl } from "../net/protocol.ts";
import { dayMs, hourMs, minuteMs, secondMs } from "../shell/durations.ts";
import { say } from "../words/say.ts";

/** In the largest unit that divides it: "3 days a move", "36 hours a move". */
function describeTimePerMove(ms: number): string {
  if (ms % dayMs === 0) return say("web.clock.days_a_move", { days: ms / dayMs });
  if (ms % hourMs === 0) return say("web.clock.hours_a_move", { hours: ms / hourMs });
  if (ms % minuteMs === 0) return say("web.clock.minutes_a_move", { minutes: ms / minuteMs });
  return say("web.clock.seconds_a_move", { seconds: ms / secondMs });
}

/** "5+3", "30s+0" */
function describeIncrementClock({ initial_ms: ms, increment_ms = 0 }: IncrementClock): string {
  const increment = increment_ms / secondMs;
  return ms >= minuteMs && ms % (minuteMs / 2) === 0
    ? say("web.clock.minutes_plus_increment", { minutes: ms / minuteMs, increment })
    : say("web.clock.seconds_plus_increment", { seconds: ms / secondMs, increment });
}

export const isCorrespondence = (clock?: TimeControl | null): boolean =>
  clock?.per_move_ms !== undefined;

export function describeClock(clock?: TimeControl | null): string {
  if (!clock) return say("web.clock.untimed");
  if (clock.per_move_ms !== undefined) return describeTimePerMove(clock.per_move_ms);
  if (clock.initial_ms !== undefined) return describeIncrementClock(clock);
  return say("web.clock.unknown_kind");
}

/** "5+3 · Rated" */
export function describeTerms(card: GameCard): string {
  const clock = describeClock(card.clock);
  return card.rated ? say("web.game.rated_terms", { clock }) : clock;
}
