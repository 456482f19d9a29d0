import { useRef, useState } from "preact/hooks";
import { type KeyActions, useKeys } from "../shell/use_keys.ts";

export interface Stepping {
  /** How many moves are shown. */
  ply: number;
  /** How many were shown before that. */
  cameFrom: number;
  isAtLatest: boolean;
  goTo(ply: number): void;
}

export function stepKeys({ ply, goTo }: Pick<Stepping, "ply" | "goTo">): KeyActions {
  return {
    ArrowLeft: () => goTo(ply - 1),
    ArrowRight: () => goTo(ply + 1),
    Home: () => goTo(0),
    End: () => goTo(Infinity),
  };
}

/** The move that the page's address leads to, if any. */
export function linkedPly(): number | null {
  const text = new URLSearchParams(location.search).get("ply") ?? "";
  return /^\d+$/.test(text) ? Number(text) : null;
}

/** Which position is shown: the latest, unless the viewer has stepped back. Binds the arrow keys. */
export function useStepping(length: number, first: number | null = null): Stepping {
  const [pinned, pin] = useState(first !== null && first < length ? first : null);
  const ply = Math.min(pinned ?? length, length);
  const trail = useRef({ ply, cameFrom: ply });
  if (trail.current.ply !== ply) trail.current = { ply, cameFrom: trail.current.ply };

  const goTo = (wanted: number): void => pin(wanted >= length ? null : Math.max(wanted, 0));

  useKeys(stepKeys({ ply, goTo }));

  return { ...trail.current, isAtLatest: ply === length, goTo };
}
