import type { VNode } from "preact";
import { Picture } from "../board/picture.tsx";
import { soldierOf } from "../board/pieces.tsx";
import { type Pieces, parsePosition } from "../board/position.ts";
import type { Variant } from "../net/protocol.ts";

/** A game that starts with an empty board is shown with a few pieces placed. */
function previewOf(variant: Variant): Pieces {
  const start = parsePosition(variant.start.position);
  const squares = ["d4", "c5", "b3", "e3", "f6", "e5", "c2", "b6"];
  const placed = squares.map((square, n): [string, string] => [
    square,
    soldierOf(variant, variant.sides[n % 2] ?? ""),
  ]);
  return start.size > 0 ? start : new Map(placed);
}

export function Preview({ variant }: { variant: Variant }): VNode {
  return <Picture variant={variant} pieces={previewOf(variant)} />;
}
