// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid over the picture as reliably
// biome-ignore-all lint/a11y/useFocusableInteractive: only the cells of a grid take the focus
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Variant } from "../net/protocol.ts";
import { Picture, type PictureProps } from "./picture.tsx";
import { endsOf, type Pieces, type Point, placeOf, squareAt } from "./position.ts";
import { marginOf, unit } from "./surfaces.tsx";
import { useDrag } from "./use_drag.ts";

interface BoardProps extends PictureProps {
  /** Empty when the viewer may not move. */
  legal: readonly string[];
  fatal: readonly string[];
  onMove(move: string, how: { wasDragged: boolean }): void;
}

function describeSquare(square: string, variant: Variant, pieces: Pieces): string {
  const occupant = variant.pieces.find(({ symbol }) => symbol === pieces.get(square));
  const { corners, throne } = variant.special;
  const kind = corners.includes(square) ? ", corner" : throne.includes(square) ? ", throne" : "";
  return `${square}, ${occupant?.name ?? "empty"}${kind}`;
}

function stepped({ x, y }: Point, key: string, size: number): Point | undefined {
  const last = size - 1;
  const steps: Record<string, Point> = {
    ArrowLeft: { x: Math.max(x - 1, 0), y },
    ArrowRight: { x: Math.min(x + 1, last), y },
    ArrowUp: { x, y: Math.max(y - 1, 0) },
    ArrowDown: { x, y: Math.min(y + 1, last) },
    Home: { x: 0, y },
    End: { x: last, y },
    PageUp: { x, y: 0 },
    PageDown: { x, y: last },
  };
  return steps[key];
}

/** The picture with a grid of squares over it, for pointer, keyboard and screen reader. */
export function Board({ legal, fatal, onMove, ...picture }: BoardProps): VNode {
  const { variant, pieces, isFlipped = false } = picture;
  const { size } = variant;
  const grid = useRef<HTMLDivElement>(null);
  const [chosen, choose] = useState<string | null>(null);
  const [cursor, setCursor] = useState(squareAt({ x: size >> 1, y: size >> 1 }, size, false));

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

  const onKeyDown = (event: KeyboardEvent, square: string): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const next = stepped(placeOf(square, size, isFlipped), event.key, size);
    if (next) grid.current?.querySelector<HTMLElement>(`[data-square="${at(next)}"]`)?.focus();
    else if (event.key === "Enter" || event.key === " ") activate(square);
    else if (event.key === "Escape") choose(null);
    else return;
    event.preventDefault();
  };

  const cell = (square: string): VNode => {
    const isTarget = legal.includes(moveTo(square));
    const isFatal = fatal.includes(moveTo(square));
    const hint = isFatal ? ", fatal move" : isTarget ? ", legal move" : "";
    const look = isFatal
      ? "fatal"
      : isTarget
        ? selected
          ? "target"
          : "vacancy"
        : movable.has(square)
          ? "movable"
          : undefined;
    return (
      <div
        key={square}
        role="gridcell"
        class={look}
        data-square={square}
        aria-label={describeSquare(square, variant, pieces) + hint}
        aria-selected={square === selected}
        tabIndex={square === cursor ? 0 : -1}
        onFocus={() => setCursor(square)}
        onKeyDown={(event) => onKeyDown(event, square)}
        // A click leaves the focus off the board, so the arrow keys still step through the moves.
        onMouseDown={(event) => event.preventDefault()}
        onClick={(event) => drag.endsDrag(event) || activate(square)}
      />
    );
  };

  const margin = marginOf(variant);
  const lines = [...Array(size).keys()];
  return (
    <div class="board">
      <Picture {...picture} hasCoordinates selected={selected} held={drag.held} />
      <div
        ref={grid}
        role="grid"
        class="squares"
        aria-label={`${variant.name} board`}
        aria-describedby="board-help"
        style={{ inset: `${(100 * margin) / (size * unit + 2 * margin)}%` }}
        {...drag.handlers}
      >
        {lines.map((y) => (
          <div key={y} role="row">
            {lines.map((x) => cell(at({ x, y })))}
          </div>
        ))}
      </div>
      <p id="board-help" hidden>
        The arrow keys move between squares. Enter picks a piece up and puts it down, and Escape
        lets go of it.
      </p>
    </div>
  );
}
