import type { VNode } from "preact";
import { describeAssessment, describeTurningPoint } from "../analysis/assessment.ts";
import type { Review, Variant } from "../net/protocol.ts";
import { say, sentences } from "../words/say.ts";

interface ReviewGraphProps {
  review: Review;
  variant: Variant;
  ply: number;
  onChoose(ply: number): void;
}

/** How near to a turning point's mark, in pixels, a press is taken to mean it. */
const markReach = 8;

/** The first side's chances through a game. To a keyboard or a screen reader it is a slider. */
export function ReviewGraph({ review, variant, ply, onChoose }: ReviewGraphProps): VNode {
  const { assessments, turning_points } = review;
  const lastPly = Math.max(review.positions - 1, 1);
  const xOf = (at: number): number => (100 * at) / lastPly;
  const yOf = (at: number): number => 95 - 90 * (assessments[at]?.chances ?? 0.5);
  const points = assessments.map((_, at) => `${xOf(at)},${yOf(at)}`).join(" ");
  const reached = xOf(Math.max(assessments.length - 1, 0));

  const choose = (event: PointerEvent & { currentTarget: Element }): void => {
    if (event.buttons !== 1) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const exact = (lastPly * (event.clientX - left)) / width;
    const [mark] = turning_points
      .map((point) => point.ply + 1)
      .filter((at) => Math.abs(at - exact) < (lastPly * markReach) / width)
      .sort((a, b) => Math.abs(a - exact) - Math.abs(b - exact));
    onChoose(mark ?? Math.round(exact));
  };

  const point = turning_points.find((turning) => turning.ply === ply - 1);
  const assessment = assessments[ply];
  const spoken = sentences(
    say("web.review.graph_position", { move: ply, moves: lastPly }),
    point && describeTurningPoint(point),
    assessment && describeAssessment(assessment, variant),
  );
  return (
    <div class="review-graph" onPointerDown={choose} onPointerMove={choose}>
      <input
        type="range"
        min={0}
        max={lastPly}
        value={ply}
        aria-label={say("web.review.graph")}
        aria-valuetext={spoken}
        onInput={(event) => onChoose(event.currentTarget.valueAsNumber)}
      />
      <svg aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <rect class="second-side" width={reached} height="100" />
          <polygon class="first-side" points={`0,100 ${points} ${reached},100`} />
        </svg>
        <line class="level" x2="100%" y1="50%" y2="50%" />
        <line class="cursor" x1={`${xOf(ply)}%`} x2={`${xOf(ply)}%`} y2="100%" />
        {turning_points.map(({ ply: before, kind }) => (
          <circle
            key={before}
            class={kind}
            cx={`${xOf(before + 1)}%`}
            cy={`${yOf(before + 1)}%`}
            r={kind === "blunder" ? 6 : 4.5}
          />
        ))}
      </svg>
    </div>
  );
}
