import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Point } from "./position.ts";

/** In pixels, since a finger slips as far on small squares as on large ones. */
const shortestDrag = 12;

/** Whether a press has travelled too little to be more than a tap. */
export const isSlip = (start: MouseEvent, end: MouseEvent): boolean =>
  Math.hypot(end.clientX - start.clientX, end.clientY - start.clientY) < shortestDrag;

/** In squares, from the middle of the top left one. */
function locate(event: MouseEvent, grid: RefObject<HTMLElement>, size: number): Point {
  const box = grid.current?.getBoundingClientRect() ?? new DOMRect();
  return {
    x: ((event.clientX - box.left) / box.width) * size - 0.5,
    y: ((event.clientY - box.top) / box.height) * size - 0.5,
  };
}

/** Null off the board. */
export function placeUnder(
  event: MouseEvent,
  grid: RefObject<HTMLElement>,
  size: number,
): Point | null {
  const point = locate(event, grid, size);
  const [x, y] = [Math.round(point.x), Math.round(point.y)];
  return [x, y].every((n) => n >= 0 && n < size) ? { x, y } : null;
}

interface DragOptions {
  grid: RefObject<HTMLElement>;
  size: number;
  /** Whether there is a piece to lift at this place. */
  canLift(place: Point): boolean;
  onLift(place: Point): void;
  /** `place` is null if the piece was let go off the board. */
  onDrop(place: Point | null): void;
}

export interface Drag {
  /** Where the lifted piece is, in squares. */
  held: Point | null;
  /** Whether the click now being handled is only the end of a drag. */
  endsDrag(event: MouseEvent): boolean;
  handlers: Record<
    "onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel",
    (event: PointerEvent) => void
  >;
}

/** Dragging by mouse, pen or finger. Clicks are left to the squares. */
export function useDrag({ grid, size, canLift, onLift, onDrop }: DragOptions): Drag {
  const [held, setHeld] = useState<Point | null>(null);
  const press = useRef<{ event: PointerEvent; place: Point } | null>(null);
  const isDrag = useRef(false);

  const release = (end: PointerEvent | null): void => {
    const start = press.current;
    press.current = null;
    setHeld(null);
    if (!start || !isDrag.current) return;
    onDrop(end && (isSlip(start.event, end) ? start.place : placeUnder(end, grid, size)));
  };

  return {
    held,
    endsDrag: (event) => isDrag.current && event.detail > 0,
    handlers: {
      onPointerDown: (event) => {
        const place = placeUnder(event, grid, size);
        const lifts = event.button === 0 && event.isPrimary && place && canLift(place);
        press.current = lifts ? { event, place } : null;
        isDrag.current = false;
        setHeld(null);
      },
      onPointerMove: (event) => {
        const start = press.current;
        if (!start || event.buttons === 0) return;
        if (!isDrag.current) {
          if (isSlip(start.event, event)) return;
          isDrag.current = true;
          grid.current?.setPointerCapture(event.pointerId);
          onLift(start.place);
        }
        setHeld(locate(event, grid, size));
      },
      onPointerUp: release,
      onPointerCancel: () => release(null),
    },
  };
}
