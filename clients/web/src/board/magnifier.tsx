// On a phone the squares of a large board are too small for a finger. Magnified, it scrolls in its place.
import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../shell/icons.tsx";
import { say } from "../words/say.ts";
import { endsOf, placeOf } from "./position.ts";

const largestUnmagnified = 13;
const isMagnified = signal(false);

/** Its style shows it only on a small screen. */
export function MagnifyButton({ size }: { size: number }): VNode | null {
  if (size <= largestUnmagnified) return null;
  return (
    <button
      type="button"
      class="icon-button magnify"
      aria-label={say("web.board.zoom")}
      title={say("web.board.zoom")}
      aria-pressed={isMagnified.value}
      onClick={() => {
        isMagnified.value = !isMagnified.value;
      }}
    >
      <Icon name="magnify" />
    </button>
  );
}

interface MagnifierProps {
  size: number;
  isFlipped: boolean;
  lastMove: string | undefined;
  children: ComponentChildren;
}

/** It opens on the last move, and follows any later one that ends out of sight. */
export function Magnifier({ size, isFlipped, lastMove, children }: MagnifierProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const isOn = isMagnified.value && size > largestUnmagnified;
  const centre = (isAlways: boolean): void => {
    if (!isOn || !frame.current) return;
    const { scrollWidth, clientWidth, scrollLeft, scrollTop } = frame.current;
    const middle = (size - 1) / 2;
    const place = lastMove
      ? placeOf(endsOf(lastMove).to, size, isFlipped)
      : { x: middle, y: middle };
    // The rim is about a square wide.
    const offsetOf = (line: number): number =>
      ((line + 1.5) / (size + 2)) * scrollWidth - clientWidth / 2;
    const [left, top] = [offsetOf(place.x), offsetOf(place.y)];
    const distance = Math.max(Math.abs(left - scrollLeft), Math.abs(top - scrollTop));
    if (isAlways || distance > 0.45 * clientWidth) frame.current.scrollTo(left, top);
  };
  useLayoutEffect(() => centre(true), [isOn, isFlipped]);
  useLayoutEffect(() => centre(false), [lastMove]);
  return (
    <div ref={frame} class={isOn ? "magnifier on" : "magnifier"}>
      <div>{children}</div>
    </div>
  );
}
