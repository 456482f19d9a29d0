import type { VNode } from "preact";
import type { Variant } from "../net/protocol.ts";
import { boardLook } from "../preferences/preferences.ts";
import { PlainSurface } from "./plain.tsx";
import { placeOf } from "./position.ts";

/** The side of one square, in the units of the drawing. */
export const unit = 100;
const knotworkWidth = 46;

/** The rim of a large board grows with it, so that its coordinates can still be read. */
export function rimScaleOf(variant: Variant): number {
  return Math.max(1, variant.size / (variant.family === "fidchell" ? 8 : 9.5));
}

/** How far the board reaches beyond its squares. */
export function marginOf(variant: Variant): number {
  const scale = rimScaleOf(variant);
  return Math.round(variant.family === "fidchell" ? knotworkWidth + 28 * scale : 42 * scale);
}

const upTo = (count: number): number[] => [...Array(count).keys()];

const loopedSquare =
  "M-11-22V22a11 11 0 1 1-11-11H22a11 11 0 1 1-11 11V-22a11 11 0 1 1 11 11H-22a11 11 0 1 1 11-11Z";
const ringedCross =
  "M-34 0a34 34 0 1 0 68 0a34 34 0 1 0-68 0M0-34Q0 0 34 0Q0 0 0 34Q0 0-34 0Q0 0 0-34";
const tent = "M-27 20L0-29L27 20ZM-10 20L0 1L10 20";
const tower = "M-22 25V-25H-12V-14H-5V-25H5V-14H12V-25H22V25Z";

/** Lines scratched into a slab of slate. */
function Slate({ variant, isFlipped }: SurfaceProps): VNode {
  const span = variant.size * unit;
  const margin = marginOf(variant);
  const lines = upTo(variant.size + 1)
    .map((n) => `M${n * unit} 0V${span}M0 ${n * unit}H${span}`)
    .join("");
  const carve = (squares: string[], motif: string): VNode[] =>
    squares.map((square) => {
      const { x, y } = placeOf(square, variant.size, isFlipped);
      return (
        <g key={square} transform={`translate(${(x + 0.5) * unit} ${(y + 0.5) * unit})`}>
          <rect class="sunk" x={-unit / 2} y={-unit / 2} width={unit} height={unit} />
          <path class="carving" d={motif} />
        </g>
      );
    });
  return (
    <>
      <rect
        class="slab"
        x={-margin}
        y={-margin}
        width={span + 2 * margin}
        height={span + 2 * margin}
        rx="18"
      />
      <rect width={span} height={span} fill="url(#slate)" />
      <path
        class="cleft"
        transform={`scale(${span / 100})`}
        d="M0 22L18 17L31 19L55 9L70 10L88 0H58L34 8L0 12ZM0 66L22 57L40 58L63 46L100 39V50L71 55L46 68L24 69L0 79ZM36 100L60 87L78 86L100 75V83L66 100Z"
      />
      {variant.special.corners.length === 0 && (
        // With no corners to make for, the king's goal is the edge.
        <g class="goal">
          <rect x={unit / 2} y={unit / 2} width={span - unit} height={span - unit} />
          <rect width={span} height={span} />
        </g>
      )}
      {carve(variant.special.corners, loopedSquare)}
      {carve(variant.special.throne, ringedCross)}
      {Object.entries(variant.special.camps ?? {}).map(([side, squares]) => (
        <g key={side} class={`camp-of-${side}`}>
          {carve(squares, side === "attackers" ? tent : tower)}
        </g>
      ))}
      <path class="groove" d={lines} transform="translate(2 2)" />
      <path class="scratch" d={lines} />
    </>
  );
}

/** Two strands twisted along a line. Each stroke ends short, where it passes under the next. */
function twist(length: number): string {
  const turns = Math.round(length / 44);
  const pitch = length / turns;
  const point = (at: number, turn: number): string =>
    `${((turn + at) * pitch).toFixed(1)} ${(12 * Math.sin(at * Math.PI)).toFixed(1)}`;
  const stroke = (turn: number): string =>
    upTo(13)
      .map((step) => 0.17 + (step * 1.66) / 12)
      .filter((at) => turn + at > 0 && turn + at < turns)
      .map((at) => point(at, turn))
      .join("L");
  return upTo(turns + 1)
    .map((turn) => `M${stroke(turn - 1)}`)
    .join("");
}

/** After the yew board from Ballinderry: peg holes, arcs at the corners, a ringed centre. */
function Ballinderry({ variant }: SurfaceProps): VNode {
  const span = variant.size * unit;
  const [margin, middle] = [marginOf(variant), span / 2];
  const holes = upTo(variant.size ** 2)
    .map(
      (n) =>
        `M${((n % variant.size) + 0.5) * unit} ${(Math.floor(n / variant.size) + 0.5) * unit}h0.1`,
    )
    .join("");
  const [lip, band] = [margin - knotworkWidth, knotworkWidth / 2 - margin];
  const border = twist(span + 2 * lip);
  return (
    <>
      <rect
        class="frame"
        x={-margin}
        y={-margin}
        width={span + 2 * margin}
        height={span + 2 * margin}
        rx="18"
      />
      <rect
        class="field"
        x={-lip}
        y={-lip}
        width={span + 2 * lip}
        height={span + 2 * lip}
        fill="url(#yew)"
      />
      {[0, 90, 180, 270].map((angle) => (
        <g key={angle} transform={`rotate(${angle} ${middle} ${middle})`}>
          <path class="knotwork" d={border} transform={`translate(${-lip} ${band})`} />
          <path
            class="knotwork"
            d={loopedSquare}
            transform={`translate(${band} ${band}) scale(0.45)`}
          />
          <path class="inlay" d="M0 104Q104 104 104 0M0 94Q94 94 94 0" />
        </g>
      ))}
      <circle class="inlay" cx={middle} cy={middle} r="44" />
      <circle class="inlay" cx={middle} cy={middle} r="53" />
      <path class="hole-lip" d={holes} transform="translate(0 2.5)" />
      <path class="hole" d={holes} />
    </>
  );
}

interface SurfaceProps {
  variant: Variant;
  isFlipped: boolean;
}

export function Surface(props: SurfaceProps): VNode {
  if (boardLook.value === "plain") {
    return (
      <g transform={`scale(${unit})`}>
        <PlainSurface {...props} margin={marginOf(props.variant) / unit} />
      </g>
    );
  }
  return props.variant.family === "fidchell" ? <Ballinderry {...props} /> : <Slate {...props} />;
}
