import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { pen } from "./pen.tsx";
import { formatPosition, type Pieces, squareAt } from "./position.ts";
import { type Brush, type Shape, toggled } from "./shapes.tsx";
import { type Drag, isSlip, placeUnder } from "./use_drag.ts";

/** Where a page keeps what its reader draws. */
export interface Sketch {
  shapes: readonly Shape[];
  onChange(shapes: Shape[]): void;
  /** It is saved, so a stray click does not rub it out. */
  isKept?: boolean;
}

interface DrawingOptions {
  grid: RefObject<HTMLElement>;
  size: number;
  isFlipped: boolean;
  pieces: Pieces;
  /** Without one, a drawing lasts until the position changes. */
  sketch?: Sketch;
  /** Gets whatever gestures are not drawing. */
  drag: Drag;
}

export interface Drawing {
  /** With the one that is being drawn. */
  shapes: readonly Shape[];
  drag: Drag;
  /** Where an arrow that is being drawn by keyboard begins. */
  tail: string | null;
  /** Returns whether it had a use for the key. */
  onKey(key: string, square: string): boolean;
  /** A ring there, or the end of that arrow. */
  finishAt(square: string, brush: Brush): void;
  clear(): void;
}

function brushOf(event: PointerEvent): Brush | null {
  if (event.button !== 2) return event.button === 0 && event.isPrimary ? pen.value : null;
  if (event.shiftKey || event.ctrlKey) return event.altKey ? "yellow" : "red";
  return event.altKey ? "blue" : (pen.value ?? "green");
}

function usePassingSketch(position: string): Sketch {
  const [drawn, setDrawn] = useState<{ position: string; shapes: Shape[] } | null>(null);
  return {
    shapes: drawn?.position === position ? drawn.shapes : [],
    onChange: (shapes) => setDrawn({ position, shapes }),
  };
}

/** Arrows and rings, drawn with the right button or the pen. */
export function useDrawing(options: DrawingOptions): Drawing {
  const { grid, size, isFlipped, drag } = options;
  const passing = usePassingSketch(formatPosition(options.pieces, size));
  const { shapes, onChange } = options.sketch ?? passing;
  const stroke = useRef<{ start: PointerEvent; brush: Brush } | null>(null);
  const [draft, setDraft] = useState<Shape | null>(null);
  const [tail, setTail] = useState<string | null>(null);
  useLayoutEffect(() => setTail(null), [pen.value === null]);

  const squareUnder = (event: PointerEvent): string | null => {
    const place = placeUnder(event, grid, size);
    return place && squareAt(place, size, isFlipped);
  };
  const shapeTo = (event: PointerEvent): Shape | null => {
    if (!stroke.current) return null;
    const { start, brush } = stroke.current;
    const [from, to] = [squareUnder(start), squareUnder(event)];
    if (!from || !to) return null;
    return from === to || isSlip(start, event) ? { to: from, brush } : { from, to, brush };
  };
  const finish = (shape: Shape | null): void => {
    stroke.current = null;
    setDraft(null);
    if (shape) onChange(toggled(shapes, shape));
  };

  const handlers: Drag["handlers"] = {
    onPointerDown: (event) => {
      const brush = brushOf(event);
      stroke.current = brush && { start: event, brush };
      setDraft(shapeTo(event));
      if (brush) grid.current?.setPointerCapture(event.pointerId);
      else drag.handlers.onPointerDown(event);
    },
    onPointerMove: (event) =>
      stroke.current ? setDraft(shapeTo(event)) : drag.handlers.onPointerMove(event),
    onPointerUp: (event) =>
      stroke.current ? finish(shapeTo(event)) : drag.handlers.onPointerUp(event),
    onPointerCancel: (event) =>
      stroke.current ? finish(null) : drag.handlers.onPointerCancel(event),
  };
  return {
    shapes: draft ? [...shapes, draft] : shapes,
    drag: {
      held: drag.held,
      endsDrag: (event) => (pen.value ? event.detail > 0 : drag.endsDrag(event)),
      handlers,
    },
    tail,
    onKey: (key, square) => {
      const isUsed = pen.value !== null && key === (tail ? "Escape" : " ");
      if (isUsed) setTail(tail ? null : square);
      return isUsed;
    },
    finishAt: (to, brush) => {
      setTail(null);
      onChange(toggled(shapes, tail && tail !== to ? { from: tail, to, brush } : { to, brush }));
    },
    clear: () => onChange([]),
  };
}
