import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { focusBoard } from "../board/focus.ts";
import { endsOf } from "../board/position.ts";
import type { Shape } from "../board/shapes.tsx";
import type { Variant } from "../net/protocol.ts";
import { useReply } from "../net/use_reply.ts";
import { Practice, type Remark, TryAgain } from "../practice/practice.tsx";
import { useAttempt } from "../practice/use_attempt.ts";
import { messageOf } from "../words/from_server.ts";
import { say, sentences } from "../words/say.ts";
import { judge, questionAfter, type StepVerdict } from "./judge.ts";
import { type Step, startOf } from "./lesson.ts";

const slipShownMs = 900;

interface LessonStepProps {
  step: Step;
  variant: Variant;
  isSequel: boolean;
  moral: string | undefined;
  onDone(): void;
  /** The way on, once it is done. */
  children: ComponentChildren;
}

export function LessonStep(props: LessonStepProps): VNode {
  const { step, variant } = props;
  const start = startOf(step, variant);
  const opening = useReply("analyse", questionAfter([], step, variant));
  const attempt = useAttempt<StepVerdict>(
    { ground: opening?.type === "analysis" ? opening : { ...start, history: [], legal: [] } },
    (moves) => judge(moves, step, variant),
  );
  const { ground, mistake, isDone } = attempt.verdict;
  useEffect(() => {
    if (isDone) props.onDone();
  }, [isDone]);

  // A move that nothing punishes leaves nothing to look at, so it takes itself back.
  const isSlip = attempt.isAstray && mistake?.length === 1;
  useEffect(() => {
    if (!isSlip) return;
    const timer = setTimeout(attempt.takeBack, slipShownMs);
    return () => clearTimeout(timer);
  }, [isSlip]);

  const [answeredPly, setAnsweredPly] = useState<number>();
  const ply = ground.history.length;
  const answer = answeredPly === ply ? step.solution[ply] : undefined;
  const showAnswer = (event: MouseEvent): void => {
    attempt.takeBack();
    setAnsweredPly(ply);
    focusBoard(event);
  };

  const remark = (): Remark => {
    if (opening?.type === "error") return { text: messageOf(opening), tone: "bad" };
    if (isDone) return { text: sentences(say("web.lessons.right"), props.moral), tone: "good" };
    if (answer && !attempt.isAstray) {
      const { from = "none", to } = endsOf(answer);
      return { text: say("web.lessons.answer", { from, to }) };
    }
    // A step's hint is about its first move.
    const hasMissedWin = step.goal === "win" && ply > 0 && ply === step.solution.length - 1;
    if (mistake)
      return { text: say(hasMissedWin ? "web.lessons.missed_win" : step.hint), tone: "bad" };
    if (ply > 0) return { text: say("web.lessons.go_on"), tone: "good" };
    return { text: say("web.lessons.own_side", { side: step.turn }) };
  };

  return (
    <Practice
      variant={variant}
      start={start}
      attempt={attempt}
      task={say(step.task)}
      remark={remark()}
      shapes={(answer ? [answer] : (step.marks ?? [])).map(
        (mark): Shape => ({ ...endsOf(mark), brush: "green" }),
      )}
      isSequel={props.isSequel}
    >
      {isDone ? (
        props.children
      ) : (
        <>
          <button type="button" class="button" onClick={showAnswer}>
            {say("web.review.see_answer")}
          </button>
          {attempt.isAstray && !isSlip && <TryAgain attempt={attempt} />}
        </>
      )}
    </Practice>
  );
}
