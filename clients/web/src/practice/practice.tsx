import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Board } from "../board/board.tsx";
import { focusBoard } from "../board/focus.ts";
import { PieceIcon, soldierOf } from "../board/pieces.tsx";
import type { Shape } from "../board/shapes.tsx";
import { motionOf } from "../game/motion.ts";
import { describeMove } from "../game/narration.ts";
import { sceneAfter } from "../game/scene.ts";
import type { Setup, Variant } from "../net/protocol.ts";
import { say } from "../words/say.ts";
import type { Attempt } from "./use_attempt.ts";
import "./practice.css";

export interface Remark {
  text: string;
  tone?: "good" | "bad";
}

interface PracticeProps {
  variant: Variant;
  start: Setup;
  attempt: Attempt;
  task: string;
  /** Beside the task. */
  aside?: VNode;
  remark: Remark;
  /** Drawn while a move is wanted. */
  shapes?: Shape[];
  /** It replaces another exercise, whose button had the focus. */
  isSequel: boolean;
  /** The buttons. */
  children: ComponentChildren;
}

const noMoves: string[] = [];

export function TryAgain({ attempt }: { attempt: Attempt }): VNode {
  const onClick = (event: MouseEvent): void => {
    attempt.takeBack();
    focusBoard(event);
  };
  return (
    <button type="button" class="button primary" onClick={onClick}>
      {say("web.review.try_again")}
    </button>
  );
}

/** A task, its board, what has come of a move, and the ways on. They go in a `.practice`. */
export function Practice(props: PracticeProps): VNode {
  const { variant, start, attempt, remark } = props;
  const { line, stepping, isBusy, isAstray, fault } = attempt;
  const { ground } = attempt.verdict;
  const scene = sceneAfter(variant, start, line.slice(0, stepping.ply));
  const last = line[stepping.ply - 1];
  const isOpen = !isBusy && !isAstray && stepping.isAtLatest && ground.legal.length > 0;

  const task = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (props.isSequel && document.activeElement === document.body)
      task.current?.focus({ preventScroll: true });
  }, []);

  // A keyboard that has nothing more to do on the board goes to the way on.
  const buttons = useRef<HTMLDivElement>(null);
  const isStopped = !isBusy && !isOpen && line.length > 0;
  useEffect(() => {
    if (isStopped && document.activeElement?.matches("[data-square]"))
      buttons.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }, [isStopped]);

  return (
    <>
      <div class="practice-task">
        <PieceIcon symbol={soldierOf(variant, start.turn)} />
        <p ref={task} tabIndex={-1}>
          {props.task}
        </p>
        {props.aside}
      </div>
      <Board
        variant={variant}
        pieces={scene.pieces}
        lastMove={last?.move}
        motion={motionOf(line, stepping, scene, attempt.draggedPly)}
        legal={isOpen ? ground.legal : noMoves}
        fatal={(isOpen && ground.fatal) || noMoves}
        setup={ground}
        shapes={isOpen ? props.shapes : undefined}
        onMove={attempt.play}
      />
      <p class="unseen" aria-live="polite" aria-atomic="true">
        {last && describeMove(last)}
      </p>
      <p class={`practice-remark ${fault ? "bad" : (remark.tone ?? "")}`} role="status">
        {fault ?? remark.text}
      </p>
      <div ref={buttons} class="buttons">
        {props.children}
      </div>
    </>
  );
}
