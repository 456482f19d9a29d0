import { useLayoutEffect, useState } from "preact/hooks";
import { elapsedSince, type Moment, tenthsBelowMs } from "./time.ts";

/** Short, so that the display is soon right after a sleep, of which no event tells. */
const longestWaitMs = 250;

/** What is left of `ms`, running since the given moment or else stopped. Renders as it changes. */
export function useCountdown(ms: number, since: Moment | null): number {
  const [, setTicks] = useState(0);
  const left = since ? Math.max(0, ms - elapsedSince(since)) : ms;
  useLayoutEffect(() => {
    if (!since || left === 0) return;
    const tick = (): void => setTicks((ticks) => ticks + 1);
    const untilChangeMs = (left % (left < tenthsBelowMs ? 100 : 1000)) + 1;
    const timer = setTimeout(tick, Math.min(untilChangeMs, longestWaitMs));
    // A hidden tab's timers may be a minute late.
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", tick);
    };
  });
  return left;
}
