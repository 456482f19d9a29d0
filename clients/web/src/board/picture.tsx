import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Variant } from "../net/protocol.ts";
import { boardLook } from "../preferences/preferences.ts";
import { endsOf, type Pieces, type Point, placeOf, squareAt } from "./position.ts";
import { DrawnShape, type Shape } from "./shapes.tsx";
import { marginOf, rimScaleOf, Surface, unit } from "./surfaces.tsx";

/** How the picture came to be. It plays once for each `key`. */
export interface Motion {
  key: string;
  from?: string;
  to: string;
  fallen?: Pieces;
}

export interface PictureProps {
  variant: Variant;
  pieces: Pieces;
  lastMove?: string;
  motion?: Motion;
  isFlipped?: boolean;
  shapes?: readonly Shape[];
}

interface Extras {
  hasCoordinates?: boolean;
  /** Shows only this many squares from the bottom left corner. */
  crop?: number;
  selected?: string | null;
  /** The squares of a premove. */
  planned?: string[];
  /** Where the selected piece is being held, in squares. */
  held?: Point | null;
  /** Drawn over the pieces. */
  children?: ComponentChildren;
}

function Coordinates({ variant, isFlipped }: { variant: Variant; isFlipped: boolean }): VNode {
  const { size, family } = variant;
  const scale = rimScaleOf(variant);
  // Knotwork has the outer part of a carved Fidchell board's rim.
  const isKnotted = family === "fidchell" && boardLook.value === "carved";
  const gap = isKnotted ? 14 * scale : marginOf(variant) / 2;
  return (
    <g class="coordinates" style={{ "--scale": scale }}>
      {[...Array(size).keys()].flatMap((n) => {
        const square = squareAt({ x: n, y: n }, size, isFlipped);
        return [
          <text key={`file${n}`} x={(n + 0.5) * unit} y={size * unit + gap - 2 * scale}>
            {square.charAt(0)}
          </text>,
          <text key={`rank${n}`} x={-gap} y={(n + 0.5) * unit}>
            {square.slice(1)}
          </text>,
        ];
      })}
    </g>
  );
}

/** The one drawing of a board: for play, for lists and for the rules. It takes no input. */
export function Picture(props: PictureProps & Extras): VNode {
  const { variant, pieces, motion, selected, held, isFlipped = false } = props;
  const { size } = variant;
  const margin = marginOf(variant);
  const shown = Math.min(props.crop ?? size, size);
  const extent = shown * unit + (shown === size ? 2 : 1) * margin;
  const place = (square: string): Point => placeOf(square, size, isFlipped);
  const surface = useMemo(
    () => <Surface variant={variant} isFlipped={isFlipped} />,
    [variant, isFlipped],
  );

  const mark = (square: string, kind: string): VNode => {
    const { x, y } = place(square);
    return (
      <rect
        key={kind + square}
        class={`mark ${kind}`}
        x={x * unit}
        y={y * unit}
        width={unit}
        height={unit}
        rx={variant.family === "fidchell" ? unit / 2 : 0}
      />
    );
  };

  const piece = (square: string, symbol: string, isFallen: boolean): VNode => {
    const isHeld = held && square === selected;
    const { x, y } = isHeld ? held : place(square);
    const arrives = motion?.to === square;
    const origin = arrives && motion.from ? place(motion.from) : null;
    const slide = origin && { "--from": `${(origin.x - x) * unit}px, ${(origin.y - y) * unit}px` };
    return (
      <g
        key={arrives ? motion.key : `${square}${isFallen ? motion?.key : ""}`}
        transform={`translate(${(x + 0.5) * unit} ${(y + 0.5) * unit})`}
      >
        <g class={arrives ? (origin ? "slides" : "lands") : undefined} style={slide ?? undefined}>
          <use href={`#piece-${symbol}`} class={isFallen ? "falls" : isHeld ? "held" : undefined} />
        </g>
      </g>
    );
  };

  // SVG paints in order, so a piece in the hand goes last.
  const standing = [...pieces].sort(([a], [b]) =>
    held ? Number(a === selected) - Number(b === selected) : 0,
  );
  return (
    <svg
      class={`picture ${variant.family}`}
      viewBox={`${-margin} ${size * unit + margin - extent} ${extent} ${extent}`}
      aria-hidden="true"
    >
      {surface}
      {props.hasCoordinates && <Coordinates variant={variant} isFlipped={isFlipped} />}
      {props.lastMove &&
        Object.values(endsOf(props.lastMove)).map((square) => mark(square, "last"))}
      {props.planned?.map((square) => mark(square, "planned"))}
      {selected && mark(selected, "selected")}
      {[
        ...[...(motion?.fallen ?? [])].map(([square, symbol]) => piece(square, symbol, true)),
        ...standing.map(([square, symbol]) => piece(square, symbol, false)),
      ]}
      {props.shapes?.map((shape, index) => (
        <DrawnShape key={index} shape={shape} size={size} isFlipped={isFlipped} />
      ))}
      {props.children}
    </svg>
  );
}
