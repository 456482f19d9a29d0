import type { VNode } from "preact";
import { endsOf, placeOf } from "../board/position.ts";
import { unit } from "../board/surfaces.tsx";

interface MoveArrowProps {
  move: string;
  size: number;
  isFlipped: boolean;
}

/** A move drawn on a board's picture: an arrow, or a ring for a placement. */
export function MoveArrow({ move, size, isFlipped }: MoveArrowProps): VNode {
  const { from, to } = endsOf(move);
  const [start, end] = [placeOf(from ?? to, size, isFlipped), placeOf(to, size, isFlipped)];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const tip = Math.hypot(dx, dy) * unit + 12;
  const degrees = (Math.atan2(dy, dx) * 180) / Math.PI;
  return (
    <path
      class="best-move"
      data-move={move}
      transform={`translate(${(start.x + 0.5) * unit} ${(start.y + 0.5) * unit}) rotate(${degrees})`}
      d={
        from
          ? `M22-10H${tip - 46}v-19L${tip} 0l-46 29v-19H22Z`
          : "M-38 0a38 38 0 0 0 76 0a38 38 0 0 0-76 0m13 0a25 25 0 0 1 50 0a25 25 0 0 1-50 0"
      }
    />
  );
}
