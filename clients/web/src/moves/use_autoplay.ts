import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Stepping } from "./use_stepping.ts";

const paceMs = 1000;

export interface Autoplay {
  isPlaying: boolean;
  /** Pauses, or plays on. From the latest position it starts again. */
  toggle(): void;
}

/** Steps through the moves unaided, until they run out or the viewer takes a step of their own. */
export function useAutoplay(stepping: Omit<Stepping, "cameFrom">): Autoplay {
  const [reached, setReached] = useState<number | null>(null);
  const latest = useRef(stepping);
  latest.current = stepping;
  const { ply, isAtLatest } = stepping;
  const isPlaying = reached === ply && !isAtLatest;

  const playFrom = (next: number): void => {
    setReached(next);
    latest.current.goTo(next);
  };
  useLayoutEffect(() => {
    if (!isPlaying) return setReached(null);
    const timer = setTimeout(() => playFrom(ply + 1), paceMs);
    return () => clearTimeout(timer);
  }, [isPlaying, ply]);

  return {
    isPlaying,
    toggle: () => (isPlaying ? setReached(null) : playFrom(isAtLatest ? 0 : ply + 1)),
  };
}
