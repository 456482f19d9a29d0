import type { ComponentChildren, VNode } from "preact";
import { explorerPanel } from "../explorer/panel.tsx";
import type { Variant } from "../net/protocol.ts";
import { type Panel, Panels } from "../panels/panels.tsx";
import { isRoomy } from "../panels/screen.ts";
import { ExercisePanel } from "../review/exercise_panel.tsx";
import { ReviewPanel, TurningPoints } from "../review/review_panel.tsx";
import type { Exercises } from "../review/use_exercise.ts";
import type { Reviewing } from "../review/use_review.ts";
import { say } from "../words/say.ts";
import type { Origin } from "./analyst.ts";
import { type LineActions, MoveTree } from "./move_tree.tsx";
import type { Study } from "./study.ts";

interface StudyPanelsProps {
  study: Study;
  variant: Variant;
  origin: Origin;
  firstSide: string;
  /** Only a game can be reviewed. */
  reviewing: Reviewing | undefined;
  exercises: Exercises;
  fault: string | undefined;
  evaluation: VNode;
  /** What a page adds, after the moves. */
  morePanels?: Panel[];
  lineActions?: LineActions;
  /** The title and the tools. */
  children: ComponentChildren;
}

/** All of the analysis page that need not be on one screen with its board. */
export function StudyPanels(props: StudyPanelsProps): VNode {
  const { study, variant, firstSide, reviewing, exercises, fault, evaluation, children } = props;
  const exercise = exercises.current;
  const turningPoints = reviewing?.review?.turning_points ?? [];
  const panels: Panel[] = [
    {
      id: "moves",
      label: say("web.moves.title"),
      icon: "list",
      content: () => (
        <>
          {!exercise && evaluation}
          <MoveTree
            study={study}
            firstSide={firstSide}
            turningPoints={turningPoints}
            actions={props.lineActions}
          />
        </>
      ),
    },
    ...(props.morePanels ?? []),
  ];
  if (reviewing)
    panels.push({
      id: "review",
      label: say("web.review.title"),
      icon: "graph",
      content: () => (
        <>
          {(!exercise || isRoomy.value) && (
            <ReviewPanel study={study} variant={variant} reviewing={reviewing} />
          )}
          {exercise ? (
            <ExercisePanel exercises={exercises} exercise={exercise} fault={fault} />
          ) : (
            <TurningPoints
              study={study}
              variant={variant}
              reviewing={reviewing}
              exercises={exercises}
            />
          )}
        </>
      ),
    });
  panels.push(explorerPanel(props));
  panels.push({
    id: "board",
    label: say("web.panels.board"),
    icon: "board",
    content: () => children,
  });
  return (
    <Panels
      panels={panels.map((panel) => ({ ...panel, standsApart: isRoomy.value }))}
      first={reviewing?.isWanted ? "review" : undefined}
    />
  );
}
