import type { Review, TurningPoint, Variant } from "../net/protocol.ts";

export type Verdict = "best" | "as_good" | "partly" | "played" | "no_better";

/** In chances. A smaller difference is within what two searches may disagree by. */
const noticeable = 0.05;

/**
 * How a move tried in place of a mistake compares, given the first side's `chances` after it.
 * Undefined if it takes those to tell, and they are not yet known.
 */
export function verdictOn(
  move: string,
  chances: number | undefined,
  point: TurningPoint,
  { assessments }: Pick<Review, "assessments">,
  { sides }: Pick<Variant, "sides">,
): Verdict | undefined {
  if (move === point.better) return "best";
  if (move === point.move) return "played";
  const [best, played] = [assessments[point.ply], assessments[point.ply + 1]];
  if (chances === undefined || !best || !played) return undefined;
  const sign = point.side === sides[0] ? 1 : -1;
  const [lost, gained] = [sign * (best.chances - chances), sign * (chances - played.chances)];
  if (lost <= noticeable && gained > lost) return "as_good";
  return gained > noticeable ? "partly" : "no_better";
}
