import type { VNode } from "preact";
import { placeOf } from "./position.ts";
import { unit } from "./surfaces.tsx";

export const brushes = ["green", "red", "blue", "yellow"] as const;
export type Brush = (typeof brushes)[number];

/** An arrow, or without `from` a ring. It names squares, so it can be stored and shown either way up. */
export interface Shape {
  from?: string;
  to: string;
  brush: Brush;
}

const mostShapes = 64;

/** Drawing a shape again rubs it out, or in another colour recolours it. */
export function toggled(shapes: readonly Shape[], shape: Shape): Shape[] {
  const same = shapes.find(({ from, to }) => from === shape.from && to === shape.to);
  const others = shapes.filter((other) => other !== same);
  return same?.brush === shape.brush ? others : [...others, shape].slice(-mostShapes);
}

const ring = "M-49 0a49 49 0 0 0 98 0a49 49 0 0 0-98 0m12 0a37 37 0 0 1 74 0a37 37 0 0 1-74 0";

interface ShapeProps {
  shape: Shape;
  size: number;
  isFlipped: boolean;
}

export function DrawnShape({ shape: { from, to, brush }, size, isFlipped }: ShapeProps): VNode {
  const [start, end] = [placeOf(from ?? to, size, isFlipped), placeOf(to, size, isFlipped)];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const tip = Math.hypot(dx, dy) * unit + 12;
  const degrees = (Math.atan2(dy, dx) * 180) / Math.PI;
  return (
    <path
      class={`shape ${brush}`}
      data-shape={from ? `${from}-${to}` : to}
      transform={`translate(${(start.x + 0.5) * unit} ${(start.y + 0.5) * unit}) rotate(${degrees})`}
      d={from ? `M22-10H${tip - 46}v-19L${tip} 0l-46 29v-19H22Z` : ring}
    />
  );
}
