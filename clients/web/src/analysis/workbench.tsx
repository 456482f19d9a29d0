import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { MagnifyButton } from "../board/magnifier.tsx";
import { formatPosition } from "../board/position.ts";
import { describeMove, describeRun } from "../game/narration.ts";
import { sceneAfter } from "../game/scene.ts";
import { Steps } from "../moves/steps.tsx";
import { useAutoplay } from "../moves/use_autoplay.ts";
import type { Annotations, Setup, State, Variant } from "../net/protocol.ts";
import { referenceTo } from "../net/session.ts";
import { useExercises } from "../review/use_exercise.ts";
import { useReview } from "../review/use_review.ts";
import { useAddress, useTitle } from "../shell/router.ts";
import { verdictOf } from "../words/from_server.ts";
import { say, sentences } from "../words/say.ts";
import { analysisUrl, gameAnalysisUrl, placeInAddress } from "./address.ts";
import { AnalysisToolbar } from "./analysis_toolbar.tsx";
import { isEvaluating } from "./analyst.ts";
import { chancesAfter, describeAssessment, describeTurningPoint } from "./assessment.ts";
import { EvaluationBar } from "./evaluation_bar.tsx";
import { EvaluationPanel } from "./evaluation_panel.tsx";
import { Sides } from "./sides.tsx";
import { StudyBoard } from "./study_board.tsx";
import { StudyPanels } from "./study_panels.tsx";
import { pathTo } from "./tree.ts";
import { useStudy } from "./use_study.ts";

interface WorkbenchProps {
  variant: Variant;
  start: Setup;
  /** A finished game with at least one move. */
  game?: State;
  annotations?: Annotations;
  /** Beside the heading. */
  children: ComponentChildren;
}

function isUsualStart({ position, turn, hand }: Setup, { start, sides }: Variant): boolean {
  const hasUsualHands = sides.every((side) => hand?.[side] === start.hand?.[side]);
  return position === start.position && turn === start.turn && hasUsualHands;
}

/** The analysis board with all that stands round it. */
export function Workbench({ variant, start, game, annotations, children }: WorkbenchProps): VNode {
  useTitle(say("web.analysis.page_title", { variant: variant.name }));
  const [place] = useState(placeInAddress);
  const origin = {
    variant: referenceTo(variant),
    setup: isUsualStart(start, variant) ? undefined : start,
  };
  const { study, analyst, isOpen, fault } = useStudy(
    origin,
    game?.history ?? [],
    place,
    annotations,
  );
  const reviewing = useReview(game?.game, place.isReviewing);
  const exercises = useExercises(analyst, reviewing.review, variant);
  const exercise = exercises.current;
  const [isFlipped, setFlipped] = useState(false);

  const node = study.current.value;
  const { line, fork } = study;
  const path = pathTo(node).map(({ played }) => played);
  const lines = isOpen ? study.linesTried : place.lines;
  const ply = isOpen ? fork.ply : place.ply;
  useAddress(
    game
      ? gameAnalysisUrl(game.game, { ply, lines, isReviewing: reviewing.isWanted })
      : analysisUrl({ variant: origin.variant, ...origin.setup }, lines),
  );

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
  const review = node === fork ? reviewing.review : null;
  const assessment = evaluation?.assessment ?? review?.assessments[node.ply];
  const point = review?.turning_points.find(({ ply }) => ply === node.ply - 1);
  const last = path.at(-1);

  return (
    <div class={`analysis ${variant.family}${game ? " of-game" : ""}`}>
      <h1 class="unseen">{say("web.analysis.title")}</h1>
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
        reviewing={game && reviewing}
        exercises={exercises}
        fault={fault}
        evaluation={
          <EvaluationPanel
            variant={variant}
            evaluation={evaluation}
            verdict={verdict}
            fault={fault}
            onPlay={(moves) => study.play(moves)}
          />
        }
      >
        <div class="game-title">
          <span class="page-name">{say("web.analysis.title")}</span>
          {children}
        </div>
        <AnalysisToolbar
          variant={variant}
          shown={shown}
          game={game?.game}
          onFlip={() => setFlipped(!isFlipped)}
        />
      </StudyPanels>
      <p class="unseen" aria-live="polite" aria-atomic="true">
        {sentences(
          last ? describeMove(last) : say("web.analysis.first_position"),
          study.isInVariation && say("web.analysis.in_variation"),
          node.comment,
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
