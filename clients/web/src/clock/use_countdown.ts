import { useLayoutEffect, useState } from "preact/hooks";
import { elapsedSince, type Moment, tenthsBelowMs } from "./time.ts";

/** Short, so that the display is soon right after a sleep, of which no event tells. */
const longestWaitMs = 250;

/**
 * What is left of `ms`, running from `heldMs` after the given moment, or else stopped. Renders as
 * the part of it that is `shown` changes.
 */
export function useCountdown(
  ms: number,
  since: Moment | null,
  heldMs = 0,
  shown = (left: number): number => left,
): number {
  const [, setTicks] = useState(0);
  const left = since ? Math.max(0, ms - Math.max(0, elapsedSince(since) - heldMs)) : ms;
  useLayoutEffect(() => {
    if (!since || left === 0) return;
    const tick = (): void => setTicks((ticks) => ticks + 1);
    const part = shown(left);
    const untilChangeMs = (part % (part < tenthsBelowMs ? 100 : 1000)) + 1;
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
