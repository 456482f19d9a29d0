import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { MagnifyButton } from "../board/magnifier.tsx";
import { formatPosition } from "../board/position.ts";
import type { Shape } from "../board/shapes.tsx";
import { describeMove, describeRun } from "../game/narration.ts";
import { sceneAfter } from "../game/scene.ts";
import { Steps } from "../moves/steps.tsx";
import { useAutoplay } from "../moves/use_autoplay.ts";
import { stepKeys } from "../moves/use_stepping.ts";
import type { Setup, State, Variant } from "../net/protocol.ts";
import { referenceTo } from "../net/session.ts";
import type { Panel } from "../panels/panels.tsx";
import { useExercises } from "../review/use_exercise.ts";
import type { Reviewing } from "../review/use_review.ts";
import { useKeys } from "../shell/use_keys.ts";
import { verdictOf } from "../words/from_server.ts";
import { say, sentences } from "../words/say.ts";
import { AnalysisToolbar } from "./analysis_toolbar.tsx";
import type { Analyst, Origin } from "./analyst.ts";
import { chancesAfter, describeAssessment, describeTurningPoint } from "./assessment.ts";
import { EvaluationBar } from "./evaluation_bar.tsx";
import { EvaluationPanel } from "./evaluation_panel.tsx";
import type { LineActions } from "./move_tree.tsx";
import { Sides } from "./sides.tsx";
import type { Study } from "./study.ts";
import { StudyBoard } from "./study_board.tsx";
import { StudyPanels } from "./study_panels.tsx";
import { MoveNode, pathTo } from "./tree.ts";

interface BenchProps {
  analyst: Analyst;
  variant: Variant;
  start: Setup;
  fault: string | undefined;
  /** A finished game with at least one move, and its review. */
  game?: State;
  reviewing?: Reviewing;
  /** The page's own classes. */
  look?: string;
  /** What comes first, with the page's heading. */
  head: ComponentChildren;
  /** More for the toolbar. */
  tools?: ComponentChildren;
  morePanels?: Panel[];
  lineActions?: LineActions;
  /** The title, and what stands beside it. */
  children: ComponentChildren;
}

export function originOf(variant: Variant, from: Setup): Origin {
  const { start, sides } = variant;
  const hasUsualHands = sides.every((side) => from.hand?.[side] === start.hand?.[side]);
  const isUsual = from.position === start.position && from.turn === start.turn && hasUsualHands;
  return { variant: referenceTo(variant), setup: isUsual ? undefined : from };
}

const describeShape = ({ from, to, brush }: Shape): string =>
  from ? say("web.analysis.arrow", { from, to, brush }) : say("web.analysis.ring", { to, brush });

function useArrowKeys(study: Study): void {
  const node = study.current.value;
  // Up and Down are left to scroll the page wherever there is nothing to choose between.
  const hasAlternatives = node instanceof MoveNode && node.parent.children.length > 1;
  useKeys({
    ...stepKeys({ ply: node.ply, goTo: (ply) => study.showPly(ply) }),
    ArrowUp: hasAlternatives ? () => study.showAlternative(-1) : undefined,
    ArrowDown: hasAlternatives ? () => study.showAlternative(1) : undefined,
  });
}

/** A board of moves to try, with all that stands round it. */
export function Bench(props: BenchProps): VNode {
  const { analyst, variant, start, fault, game, reviewing } = props;
  const { study, origin, isEvaluating } = analyst;
  useArrowKeys(study);
  const exercises = useExercises(analyst, reviewing?.review ?? null, variant);
  const exercise = exercises.current;
  const [isFlipped, setFlipped] = useState(false);

  const node = study.current.value;
  const { line, fork } = study;
  const path = pathTo(node).map(({ played }) => played);
  const stepping = {
    ply: node.ply,
    isAtLatest: node.ply === line.length,
    goTo: (ply: number) => study.showPly(ply),
  };
  const autoplay = useAutoplay(stepping);

  const facts = node.facts.value;
  const verdict = facts ? (verdictOf(facts) ?? describeRun(facts)) : undefined;
  const scene = sceneAfter(variant, start, path);
  const turn = facts?.turn ?? node.children[0]?.played.side;
  const shown = {
    position: formatPosition(scene.pieces, variant.size),
    turn: turn ?? start.turn,
    hand: start.hand && scene.hand,
  };

  const evaluation = isEvaluating.value && !exercise ? node.evaluation.value : null;
  const review = node === fork ? reviewing?.review : null;
  const assessment = evaluation?.assessment ?? review?.assessments[node.ply];
  const point = review?.turning_points.find(({ ply }) => ply === node.ply - 1);
  const last = path.at(-1);

  return (
    <div class={`analysis ${variant.family} ${props.look ?? ""}`}>
      {props.head}
      <Sides
        variant={variant}
        scene={scene}
        turn={facts?.result ? undefined : turn}
        players={game?.local ? undefined : game?.players}
        clock={game?.clock}
      />
      <StudyBoard
        study={study}
        variant={variant}
        scene={scene}
        isFlipped={isFlipped}
        bestMove={exercise?.answer ?? evaluation?.line[0]?.move}
      />
      {isEvaluating.value && (
        <EvaluationBar
          variant={variant}
          chances={facts?.result ? chancesAfter(facts.result, variant) : assessment?.chances}
          isFlipped={isFlipped}
        />
      )}
      <Steps {...stepping} autoplay={game && autoplay}>
        <MagnifyButton size={variant.size} />
      </Steps>
      <StudyPanels
        study={study}
        variant={variant}
        origin={origin}
        firstSide={start.turn}
        reviewing={reviewing}
        exercises={exercises}
        fault={fault}
        morePanels={props.morePanels}
        lineActions={props.lineActions}
        evaluation={
          <EvaluationPanel
            analyst={analyst}
            variant={variant}
            evaluation={evaluation}
            verdict={verdict}
            fault={fault}
            onPlay={(moves) => study.play(moves)}
          />
        }
      >
        <div class="game-title">{props.children}</div>
        <AnalysisToolbar
          variant={variant}
          shown={shown}
          game={game?.game}
          onFlip={() => setFlipped(!isFlipped)}
        >
          {props.tools}
        </AnalysisToolbar>
      </StudyPanels>
      <p class="unseen" aria-live="polite" aria-atomic="true">
        {sentences(
          last ? describeMove(last) : say("web.analysis.first_position"),
          study.isInVariation && say("web.analysis.in_variation"),
          node.comment.value,
          ...node.shapes.value.map(describeShape),
          point && describeTurningPoint(point),
          verdict,
        )}
      </p>
      <p class="unseen" role="status">
        {exercise?.sentence ??
          (evaluation?.done && describeAssessment(evaluation.assessment, variant))}
      </p>
    </div>
  );
}
