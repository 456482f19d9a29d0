import { useEffect, useState } from "preact/hooks";
import type { Analyst } from "../analysis/analyst.ts";
import { chancesAfter } from "../analysis/assessment.ts";
import { MoveNode } from "../analysis/tree.ts";
import type { Review, TurningPoint, Variant } from "../net/protocol.ts";
import { say } from "../words/say.ts";
import { type Verdict, verdictOn } from "./verdict.ts";

/** The search for a better move than one mistake. */
export interface Exercise {
  point: TurningPoint;
  next: TurningPoint | undefined;
  title: string;
  /** The task, the answer, or what has come of a try. */
  sentence: string;
  verdict: Verdict | undefined;
  /** The better move, while the board is to show it. */
  answer: string | undefined;
  isAtStart: boolean;
  showAnswer(): void;
}

export interface Exercises {
  current: Exercise | null;
  isAnswered(point: TurningPoint): boolean;
  /** Also begins it again. */
  begin(point: TurningPoint): void;
  end(): void;
}

function chancesAt({ facts, evaluation }: MoveNode, variant: Variant): number | undefined {
  if (facts.value?.result) return chancesAfter(facts.value.result, variant);
  return evaluation.value?.done ? evaluation.value.assessment.chances : undefined;
}

/** A try is any move on the study's board from the position before the mistake. */
export function useExercises(analyst: Analyst, review: Review | null, variant: Variant): Exercises {
  const { study } = analyst;
  const [chosen, setChosen] = useState<{ point: TurningPoint; showsAnswer: boolean } | null>(null);
  const [answered, setAnswered] = useState<ReadonlySet<number>>(new Set());

  const open = (point: TurningPoint, showsAnswer: boolean): void => {
    setChosen({ point, showsAnswer });
    study.show(study.gamePosition(point.ply));
  };

  const exerciseAt = (point: TurningPoint, showsAnswer: boolean, review: Review): Exercise => {
    const [node, start] = [study.current.value, study.gamePosition(point.ply)];
    const tried = node instanceof MoveNode && node.parent === start ? node : undefined;
    const move = tried?.played.move ?? "";
    const verdict = tried && verdictOn(move, chancesAt(tried, variant), point, review, variant);
    const describe = (): string => {
      if (verdict) return say("web.review.verdict", { verdict, move, better: point.better });
      if (tried) return say("web.review.weighing", { move });
      return showsAnswer
        ? say("web.review.answer", { move: point.better })
        : say("web.review.task", { side: point.side, move: point.move });
    };
    const points = review.turning_points;
    const number = points.filter(({ ply }) => ply <= point.ply).length;
    return {
      point,
      next: points[number],
      title: say("web.review.exercise_title", { number, count: points.length }),
      sentence: describe(),
      verdict,
      answer: showsAnswer && node === start ? point.better : undefined,
      isAtStart: node === start,
      showAnswer: () => open(point, true),
    };
  };

  const current = chosen && review && exerciseAt(chosen.point, chosen.showsAnswer, review);
  const isOver = current?.answer || current?.verdict === "best" || current?.verdict === "as_good";
  const answeredPly = current && isOver ? current.point.ply : undefined;
  useEffect(() => {
    if (answeredPly !== undefined) setAnswered((plies) => new Set(plies).add(answeredPly));
  }, [answeredPly]);
  useEffect(() => {
    analyst.insists.value = chosen !== null;
  }, [chosen]);

  return {
    current,
    isAnswered: ({ ply }) => answered.has(ply),
    begin: (point) => open(point, false),
    end: () => setChosen(null),
  };
}
