// The high-contrast look: flat colours, heavy outlines and no ornament.
import type { VNode } from "preact";
import type { Variant } from "../net/protocol.ts";
import { chevrons, eyeAndMane, horse, shield } from "./officers.ts";
import { placeOf } from "./position.ts";

function Officer({
  symbol,
  outline,
  device,
}: Record<"symbol" | "outline" | "device", string>): VNode {
  const isDark = symbol === symbol.toLowerCase();
  return (
    <g id={`piece-${symbol}`} stroke={isDark ? "#fff" : "#000"} stroke-linecap="round">
      <path d={outline} fill={isDark ? "#000" : "#fff"} stroke-width={isDark ? 2 : 7} />
      <path d={device} fill="none" stroke-width="7" />
    </g>
  );
}

export function PlainPieces(): VNode {
  return (
    <g stroke-linejoin="round">
      <circle id="piece-t" r="39" fill="#000" stroke="#fff" stroke-width="2" />
      <circle id="piece-T" r="36" fill="#fff" stroke="#000" stroke-width="7" />
      <g id="piece-K">
        <rect
          x="-41"
          y="-41"
          width="82"
          height="82"
          rx="14"
          fill="#fff"
          stroke="#000"
          stroke-width="7"
        />
        <path d="M-24 23L-30-17L-13-2L0-27L13-2L30-17L24 23Z" fill="#c40000" />
      </g>
      <Officer symbol="c" outline={shield} device={chevrons} />
      <Officer symbol="C" outline={shield} device={chevrons} />
      <Officer symbol="n" outline={horse} device={eyeAndMane} />
      <Officer symbol="N" outline={horse} device={eyeAndMane} />
      <g id="piece-G">
        <circle r="36" fill="#ffc400" stroke="#000" stroke-width="7" />
        <circle r="11" fill="#000" />
      </g>
      <path id="piece-S" d="M0-42L42 0L0 42L-42 0Z" fill="#fff" stroke="#000" stroke-width="7" />
    </g>
  );
}

interface PlainSurfaceProps {
  variant: Variant;
  isFlipped: boolean;
  /** In squares. */
  margin: number;
}

/** Drawn in squares, for the caller to scale. */
export function PlainSurface({ variant, isFlipped, margin }: PlainSurfaceProps): VNode {
  const { size, special } = variant;
  const lines = [...Array(size + 1).keys()].map((n) => `M${n} 0V${size}M0 ${n}H${size}`);
  const crosses = [...special.corners, ...special.throne].map((square) => {
    const { x, y } = placeOf(square, size, isFlipped);
    return `M${x} ${y}h1v1h-1zl1 1m0-1l-1 1`;
  });
  // The attackers' point up, and the defenders' down.
  const camp = (side: string, square: string): string => {
    const { x, y } = placeOf(square, size, isFlipped);
    return `M${x} ${y}h1v1h-1z${side === "attackers" ? "m0 1l.5-1l.5 1z" : "h1l-.5 1z"}`;
  };
  const extent = size + 2 * margin;
  return (
    <>
      <rect class="plain-rim" x={-margin} y={-margin} width={extent} height={extent} />
      <rect class="plain-field" width={size} height={size} />
      {variant.family !== "fidchell" && special.corners.length === 0 && (
        <rect class="plain-goal" x="0.5" y="0.5" width={size - 1} height={size - 1} />
      )}
      {Object.entries(special.camps ?? {}).map(([side, squares]) => (
        <path
          key={side}
          class={`plain-special camp-of-${side}`}
          d={squares.map((square) => camp(side, square)).join("")}
        />
      ))}
      <path class="plain-special" d={crosses.join("")} />
      <path class="plain-lines" d={lines.join("")} />
    </>
  );
}
