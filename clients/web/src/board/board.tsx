import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { say } from "../words/say.ts";
import { Picture, type PictureProps } from "./picture.tsx";
import { endsOf, type Point, squareAt } from "./position.ts";
import { type Cue, Squares } from "./squares.tsx";
import { useDrag } from "./use_drag.ts";

/** Choosing a move ahead of one's turn. Any square will do: the server says later what is legal. */
export interface Planning {
  isOwn(symbol: string): boolean;
  isPlacing: boolean;
  premove: string | null;
  onPremove(move: string | null): void;
}

interface BoardProps extends PictureProps {
  /** Empty when the viewer may not move. */
  legal: readonly string[];
  fatal: readonly string[];
  onMove(move: string, how: { wasDragged: boolean }): void;
  planning?: Planning;
  /** Drawn over the pieces. */
  children?: ComponentChildren;
}

/** The board on which a game is played. */
export function Board({ legal, fatal, onMove, planning, ...picture }: BoardProps): VNode {
  const { variant, pieces, isFlipped = false } = picture;
  const { size } = variant;
  const grid = useRef<HTMLDivElement>(null);
  const [chosen, choose] = useState<string | null>(null);

  const movable = new Set(
    planning && !planning.isPlacing
      ? [...pieces].filter(([, symbol]) => planning.isOwn(symbol)).map(([square]) => square)
      : legal.map((move) => endsOf(move).from),
  );
  const planned = planning?.premove ? Object.values(endsOf(planning.premove)) : [];
  const selected = chosen && movable.has(chosen) ? chosen : null;
  const at = (place: Point): string => squareAt(place, size, isFlipped);
  const moveTo = (square: string): string => (selected ? `${selected}-${square}` : square);

  const canPlan = (square: string): boolean =>
    planning?.isPlacing
      ? !pieces.has(square) && square !== planning.premove
      : selected !== null && !movable.has(square);

  const letGo = (): void => {
    choose(null);
    planning?.onPremove(null);
  };

  const activate = (square: string, wasDragged = false): void => {
    const isMove = planning ? canPlan(square) : legal.includes(moveTo(square));
    if (planning) planning.onPremove(isMove ? moveTo(square) : null);
    else if (isMove) onMove(moveTo(square), { wasDragged });
    if (wasDragged && square === selected) return;
    choose(isMove || wasDragged || square === selected ? null : square);
  };

  const drag = useDrag({
    grid,
    size,
    canLift: (place) => movable.has(at(place)),
    onLift: (place) => choose(at(place)),
    onDrop: (place) => (place ? activate(at(place), true) : letGo()),
  });

  const cueOf = (square: string): Cue => {
    if (planning)
      return {
        look: movable.has(square) ? "plannable" : undefined,
        hint: planned.includes(square) ? "premove" : undefined,
      };
    if (fatal.includes(moveTo(square))) return { look: "fatal", hint: "fatal" };
    if (legal.includes(moveTo(square)))
      return { look: selected ? "target" : "vacancy", hint: "legal" };
    return movable.has(square) ? { look: "movable" } : {};
  };

  const onKey = (key: string): boolean => {
    if (key === "Escape") letGo();
    return key === "Escape";
  };

  return (
    <div class="board">
      <Picture {...picture} hasCoordinates selected={selected} planned={planned} held={drag.held} />
      <Squares
        variant={variant}
        pieces={pieces}
        isFlipped={isFlipped}
        grid={grid}
        drag={drag}
        selected={selected}
        help={say("web.board.help")}
        cueOf={cueOf}
        onActivate={activate}
        onKey={onKey}
      />
    </div>
  );
}
