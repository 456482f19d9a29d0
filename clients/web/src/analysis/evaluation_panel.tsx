import type { VNode } from "preact";
import type { Evaluation, PlayedMove, Variant } from "../net/protocol.ts";
import { isEvaluating, toggleEvaluation } from "./analyst.ts";
import { describeAssessment, formatScore } from "./words.ts";

const longestShownLine = 8;

interface EvaluationPanelProps {
  variant: Variant;
  evaluation: Evaluation | null;
  /** Of a position in which the game is over. */
  verdict: string | undefined;
  fault: string | undefined;
  onPlay(moves: PlayedMove[]): void;
}

function BestLine({
  line,
  onPlay,
}: {
  line: PlayedMove[];
  onPlay(moves: PlayedMove[]): void;
}): VNode {
  return (
    <ol class="best-line" aria-label="Best line">
      {line.slice(0, longestShownLine).map(({ move }, index) => (
        // By index, so that the focus keeps its place as the line changes
        <li key={index}>
          <button
            type="button"
            title={index === 0 ? "Play this move" : "Play the line to here"}
            onClick={() => onPlay(line.slice(0, index + 1))}
          >
            {move}
          </button>
        </li>
      ))}
    </ol>
  );
}

export function EvaluationPanel({
  variant,
  evaluation,
  verdict,
  fault,
  onPlay,
}: EvaluationPanelProps): VNode {
  const waiting = !isEvaluating.value ? "Evaluation is off" : fault ? "No evaluation" : "Thinking…";
  return (
    <section class="card evaluation" aria-label="Evaluation">
      <div class="evaluation-head">
        {evaluation && <b class="score">{formatScore(evaluation.assessment)}</b>}
        <p>
          {verdict ?? (evaluation ? describeAssessment(evaluation.assessment, variant) : waiting)}
          {evaluation && (
            <small>
              Depth {evaluation.depth}
              {evaluation.done ? "" : "…"}
            </small>
          )}
        </p>
        <button
          type="button"
          class="switch"
          role="switch"
          aria-checked={isEvaluating.value}
          aria-label="Evaluation"
          title="Evaluation"
          onClick={toggleEvaluation}
        />
      </div>
      {isEvaluating.value && (evaluation || !fault) && (
        <BestLine line={evaluation?.line ?? []} onPlay={onPlay} />
      )}
      <p class="fault" role="alert">
        {fault}
      </p>
    </section>
  );
}
