import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Variant } from "../net/protocol.ts";
import { say } from "../words/say.ts";

interface EvaluationBarProps {
  variant: Variant;
  /** The first side's, if they are known. */
  chances: number | undefined;
  isFlipped: boolean;
}

/** The first side's share rises from the bottom, or hangs from the top of a flipped board. */
export function EvaluationBar({ variant, chances, isFlipped }: EvaluationBarProps): VNode {
  // It waits where it was, so as not to swing to the middle and back at every move.
  const share = useRef(0.5);
  share.current = chances ?? share.current;
  const percent = Math.round(100 * share.current);
  return (
    <div
      class={`evaluation-bar${isFlipped ? " flipped" : ""}${chances === undefined ? " stale" : ""}`}
      role="img"
      aria-label={
        chances === undefined
          ? say("web.analysis.no_evaluation")
          : say("web.analysis.chances", { side: variant.sides[0], percent })
      }
    >
      <div style={{ height: `${percent}%` }} />
    </div>
  );
}
