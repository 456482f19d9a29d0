import type { VNode } from "preact";
import { Picture } from "../board/picture.tsx";
import { soldierOf } from "../board/pieces.tsx";
import { applyMove, endsOf, type Point, parsePosition, placeOf } from "../board/position.ts";
import { unit } from "../board/surfaces.tsx";
import type { Topic, Variant } from "../net/protocol.ts";

/** The corner of the board in which an example is played, just after its move. */
export function Diagram({
  variant,
  example,
}: {
  variant: Variant;
  example: NonNullable<Topic["example"]>;
}): VNode {
  const { played } = example;
  const before = parsePosition(example.position);
  const { pieces, fallen } = applyMove(before, played, soldierOf(variant, played.side));
  const { from, to } = endsOf(played.move);
  const centre = (square: string): Point => {
    const { x, y } = placeOf(square, variant.size, false);
    return { x: (x + 0.5) * unit, y: (y + 0.5) * unit };
  };
  const reach = [...before.keys(), to].flatMap((square) => {
    const { x, y } = placeOf(square, variant.size, false);
    return [x + 1, variant.size - y];
  });
  const [start, end] = [centre(from ?? to), centre(to)];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const tip = Math.hypot(dx, dy) - 46;
  return (
    <Picture
      variant={variant}
      pieces={new Map([...pieces, ...fallen])}
      lastMove={played.move}
      crop={Math.max(5, ...reach)}
    >
      {from && (
        <path
          class="arrow"
          d={`M0 0H${tip}m-20-20l20 20l-20 20`}
          transform={`translate(${start.x} ${start.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
        />
      )}
      {[...fallen.keys()].map(centre).map(({ x, y }) => (
        <path key={`${x} ${y}`} class="cross" d={`M${x - 26} ${y - 26}l52 52m0-52l-52 52`} />
      ))}
    </Picture>
  );
}
