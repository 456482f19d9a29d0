import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { isCorrespondence } from "../game/terms.ts";
import type { Pairing, Tournament } from "../net/protocol.ts";

const resultShownMs = 12_000;

/** For each game that was seen running, until when it is shown. */
type Showings = Map<string, number>;

function updated(before: Showings, pairings: Pairing[], now: number): Showings {
  const after: Showings = new Map();
  for (const { game, points } of pairings.flatMap(({ legs }) => legs)) {
    if (!game) continue;
    const until = points ? Math.min(before.get(game) ?? now, now + resultShownMs) : Infinity;
    if (until > now) after.set(game, until);
  }
  return after;
}

/** The games being played, and those that have just ended, in the order of their pairings. */
export function useShownGames({ pairings, clock, cancelled }: Tournament): string[] {
  const known = useRef<Showings>(new Map());
  const [expiries, setExpiries] = useState(0);
  const showings = useMemo(
    () => updated(known.current, pairings, performance.now()),
    [pairings, expiries],
  );
  known.current = showings;
  useEffect(() => {
    const soonest = Math.min(...showings.values());
    if (soonest === Infinity) return;
    const timer = setTimeout(() => setExpiries(expiries + 1), soonest - performance.now());
    return () => clearTimeout(timer);
  }, [showings]);
  if (cancelled) return [];
  return pairings.flatMap(({ legs }) => {
    const games = legs.flatMap(({ game }) => (game && showings.has(game) ? [game] : []));
    // Live, the second game takes the place of the first once its result has been seen.
    return isCorrespondence(clock) ? games : games.slice(0, 1);
  });
}
