// Holds a learner's move against a step's solution. What a move does is for the server to say.
import { askProspects } from "../board/use_prospects.ts";
import type { Analysis, Fields, Prospect, Refusal, Variant } from "../net/protocol.ts";
import { request } from "../net/session.ts";
import type { Verdict } from "../practice/use_attempt.ts";
import { type Step, startOf } from "./lesson.ts";

export interface StepVerdict extends Verdict {
  isDone?: boolean;
}

export function questionAfter(moves: string[], step: Step, variant: Variant): Fields<"analyse"> {
  return { variant: variant.id, setup: startOf(step, variant), moves, evaluate: false };
}

/** The opponent's move that wins, or else one that captures and survives. */
async function punishmentIn(after: Analysis, variant: Variant): Promise<Prospect | undefined> {
  const { prospects } = await askProspects(variant, after, after.legal);
  return (
    prospects.find(({ result }) => result?.winner === after.turn) ??
    prospects.find(({ move, captures }) => captures.length > 0 && !after.fatal?.includes(move))
  );
}

export async function judge(
  moves: string[],
  step: Step,
  variant: Variant,
): Promise<StepVerdict | Refusal> {
  const ask = (line: string[]) => request("analyse", questionAfter(line, step, variant));
  const isRight = moves.every((move, ply) => move === step.solution[ply]);
  const after = await ask(isRight ? step.solution.slice(0, moves.length + 1) : moves);
  if (after.type === "error") return after;
  if (isRight ? moves.length === step.solution.length : after.result?.winner === step.turn)
    return { ground: { ...after, legal: [] }, isDone: true };
  if (isRight) return { ground: after };

  const [ground, punishment] = await Promise.all([
    ask(moves.slice(0, -1)),
    punishmentIn(after, variant),
  ]);
  if (ground.type === "error") return ground;
  const answers = punishment ? [{ side: after.turn, ...punishment }] : [];
  return { ground, mistake: [...after.history.slice(-1), ...answers] };
}
