import { useEffect, useRef, useState } from "preact/hooks";

export interface Review {
  /** How many moves are shown. */
  ply: number;
  /** How many were shown before that. */
  cameFrom: number;
  isAtLatest: boolean;
  goTo(ply: number): void;
}

/** Which position is shown: the latest, unless the viewer has stepped back. Binds the arrow keys. */
export function useReview(length: number): Review {
  const [pinned, pin] = useState<number | null>(null);
  const ply = Math.min(pinned ?? length, length);
  const trail = useRef({ ply, cameFrom: ply });
  if (trail.current.ply !== ply) trail.current = { ply, cameFrom: trail.current.ply };

  const goTo = (wanted: number): void => pin(wanted >= length ? null : Math.max(wanted, 0));

  const onKeyDown = useRef((_event: KeyboardEvent): void => {});
  onKeyDown.current = (event): void => {
    const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    const isElsewhere = event.target instanceof Element && event.target.closest("input, dialog");
    const wanted = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: length }[event.key];
    if (wanted === undefined || isTaken || isElsewhere) return;
    event.preventDefault();
    goTo(wanted);
  };
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown.current(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);

  return { ...trail.current, isAtLatest: ply === length, goTo };
}
