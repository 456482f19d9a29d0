// Assessments and turning points, for people.
import type { Assessment, TurningPoint, Variant } from "../net/protocol.ts";
import { capitalised, counted } from "../shell/words.ts";

const movesToWin = (plies: number): number => Math.ceil(plies / 2);

/** "+1.2" or "−0.4" in soldiers, or "#3" for a forced win in three moves. */
export function formatScore({ score, win_in }: Assessment): string {
  if (win_in !== undefined) return `#${score < 0 ? "−" : ""}${movesToWin(win_in) || ""}`;
  const soldiers = (Math.abs(score) / 100).toFixed(1);
  return soldiers === "0.0" ? soldiers : `${score < 0 ? "−" : "+"}${soldiers}`;
}

export function describeAssessment(
  { score, chances, win_in }: Assessment,
  { sides }: Variant,
): string {
  const leader = capitalised(sides[score < 0 ? 1 : 0]);
  if (win_in === 0) return `${leader} won`;
  if (win_in !== undefined) return `${leader} can win in ${counted(movesToWin(win_in), "move")}`;
  const lead = Math.abs(chances - 0.5);
  if (lead < 0.05) return "About level";
  return `${leader} ${lead < 0.15 ? "a little " : lead < 0.35 ? "" : "far "}ahead`;
}

export const signs: Record<TurningPoint["kind"], string> = { mistake: "?", blunder: "??" };

export const describeError = ({ kind, move }: TurningPoint): string =>
  `${capitalised(kind)}: ${move}.`;

export const describeBetter = ({ better }: TurningPoint): string => `Better was ${better}`;

export const describeTurningPoint = (point: TurningPoint): string =>
  `${describeError(point)} ${describeBetter(point)}.`;
