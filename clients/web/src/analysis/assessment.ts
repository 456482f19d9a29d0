// Assessments and turning points, for people.
import type { Assessment, TurningPoint, Variant } from "../net/protocol.ts";
import { formatNumber, say } from "../words/say.ts";

const movesToWin = (plies: number): number => Math.ceil(plies / 2);

/** "+1.2" or "−0.4" in soldiers, or "#3" for a forced win in three moves. */
export function formatScore({ score, win_in }: Assessment): string {
  if (win_in !== undefined) return `#${score < 0 ? "−" : ""}${movesToWin(win_in) || ""}`;
  const soldiers = Number((Math.abs(score) / 100).toFixed(1));
  const sign = soldiers === 0 ? "" : score < 0 ? "−" : "+";
  return sign + formatNumber(soldiers, { minimumFractionDigits: 1 });
}

export function describeAssessment(
  { score, chances, win_in }: Assessment,
  { sides }: Variant,
): string {
  const side = sides[score < 0 ? 1 : 0];
  if (win_in === 0) return say("web.analysis.won", { side });
  if (win_in !== undefined) return say("web.analysis.can_win", { side, moves: movesToWin(win_in) });
  const lead = Math.abs(chances - 0.5);
  if (lead < 0.05) return say("web.analysis.level");
  if (lead < 0.15) return say("web.analysis.a_little_ahead", { side });
  return say(lead < 0.35 ? "web.analysis.ahead" : "web.analysis.far_ahead", { side });
}

export const signs: Record<TurningPoint["kind"], string> = { mistake: "?", blunder: "??" };

export const describeTurningPoint = ({ kind, move, better }: TurningPoint): string =>
  say("web.review.turning_point", { kind, move, better });
