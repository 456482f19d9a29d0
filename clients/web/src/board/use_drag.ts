import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Point } from "./position.ts";

/** A press that travels less than this many squares is a click. */
const dragThreshold = 0.25;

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
  const gesture = useRef<{ start: Point | null; isDrag: boolean }>({ start: null, isDrag: false });

  const locate = ({ clientX, clientY }: PointerEvent): Point => {
    const box = grid.current?.getBoundingClientRect() ?? new DOMRect();
    return {
      x: ((clientX - box.left) / box.width) * size - 0.5,
      y: ((clientY - box.top) / box.height) * size - 0.5,
    };
  };
  const nearest = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });
  const release = (place: Point | null): void => {
    const { start, isDrag } = gesture.current;
    gesture.current.start = null;
    setHeld(null);
    const isOnBoard = place && [place.x, place.y].every((n) => n >= 0 && n < size);
    if (start && isDrag) onDrop(isOnBoard ? place : null);
  };

  return {
    held,
    endsDrag: (event) => gesture.current.isDrag && event.detail > 0,
    handlers: {
      onPointerDown: (event) => {
        const point = locate(event);
        const lifts = event.button === 0 && event.isPrimary && canLift(nearest(point));
        gesture.current = { start: lifts ? point : null, isDrag: false };
      },
      onPointerMove: (event) => {
        const { start, isDrag } = gesture.current;
        if (!start || event.buttons === 0) return;
        const point = locate(event);
        if (!isDrag) {
          if (Math.hypot(point.x - start.x, point.y - start.y) < dragThreshold) return;
          gesture.current.isDrag = true;
          grid.current?.setPointerCapture(event.pointerId);
          onLift(nearest(start));
        }
        setHeld(point);
      },
      onPointerUp: (event) => release(nearest(locate(event))),
      onPointerCancel: () => release(null),
    },
  };
}
