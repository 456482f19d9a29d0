import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Picture, type PictureProps } from "./picture.tsx";
import { endsOf, type Point, squareAt } from "./position.ts";
import { type Cue, Squares } from "./squares.tsx";
import { useDrag } from "./use_drag.ts";

interface BoardProps extends PictureProps {
  /** Empty when the viewer may not move. */
  legal: readonly string[];
  fatal: readonly string[];
  onMove(move: string, how: { wasDragged: boolean }): void;
}

/** The board on which a game is played. */
export function Board({ legal, fatal, onMove, ...picture }: BoardProps): VNode {
  const { variant, pieces, isFlipped = false } = picture;
  const { size } = variant;
  const grid = useRef<HTMLDivElement>(null);
  const [chosen, choose] = useState<string | null>(null);

  const movable = new Set(legal.map((move) => endsOf(move).from));
  const selected = chosen && movable.has(chosen) ? chosen : null;
  const at = (place: Point): string => squareAt(place, size, isFlipped);
  const moveTo = (square: string): string => (selected ? `${selected}-${square}` : square);

  const activate = (square: string, wasDragged = false): void => {
    const isMove = legal.includes(moveTo(square));
    if (isMove) onMove(moveTo(square), { wasDragged });
    if (wasDragged && square === selected) return;
    choose(isMove || wasDragged || square === selected ? null : square);
  };

  const drag = useDrag({
    grid,
    size,
    canLift: (place) => movable.has(at(place)),
    onLift: (place) => choose(at(place)),
    onDrop: (place) => (place ? activate(at(place), true) : choose(null)),
  });

  const cueOf = (square: string): Cue => {
    if (fatal.includes(moveTo(square))) return { look: "fatal", hint: "fatal move" };
    if (legal.includes(moveTo(square)))
      return { look: selected ? "target" : "vacancy", hint: "legal move" };
    return movable.has(square) ? { look: "movable" } : {};
  };

  const onKey = (key: string): boolean => {
    if (key === "Escape") choose(null);
    return key === "Escape";
  };

  return (
    <div class="board">
      <Picture {...picture} hasCoordinates selected={selected} held={drag.held} />
      <Squares
        variant={variant}
        pieces={pieces}
        isFlipped={isFlipped}
        grid={grid}
        drag={drag}
        selected={selected}
        help="Enter picks a piece up and puts it down, and Escape lets go of it."
        cueOf={cueOf}
        onActivate={activate}
        onKey={onKey}
      />
    </div>
  );
}
