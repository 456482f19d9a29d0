// A try at an exercise, in a lesson or a puzzle: a move is shown at once, judged, and answered.
import { useEffect, useState } from "preact/hooks";
import { unconfirmed } from "../board/position.ts";
import type { Stepping } from "../moves/use_stepping.ts";
import type { Analysis, PlayedMove, Refusal } from "../net/protocol.ts";
import { messageOf } from "../words/from_server.ts";

/** Long enough to see a piece arrive and its prey fall. */
const betweenMovesMs = 650;

/** The right moves so far, and the position that they lead to. */
export type Ground = Pick<
  Analysis,
  "history" | "position" | "turn" | "hand" | "legal" | "fatal" | "runner"
>;

export interface Verdict {
  ground: Ground;
  /** A wrong move from `ground`, and what follows from it. */
  mistake?: PlayedMove[];
}

export interface Attempt<Said extends Verdict = Verdict> {
  verdict: Said;
  /** The right moves, and then a mistake or a move that is being judged. */
  line: PlayedMove[];
  stepping: Stepping;
  draggedPly: number;
  /** True while a verdict is awaited or played out. */
  isBusy: boolean;
  isAstray: boolean;
  /** Why the last move could not be judged. */
  fault: string | undefined;
  play(move: string, how: { wasDragged: boolean }): void;
  /** Goes on by a verdict that no move led to, such as a solution. */
  follow(ask: () => Promise<Said | Refusal>): void;
  takeBack(): void;
}

interface State<Said> {
  verdict?: Said;
  tried?: PlayedMove;
  isAsking?: boolean;
  isTakenBack?: boolean;
  /** The solver has chosen which move to look at. */
  isPaused?: boolean;
  fault?: string;
  ply: number;
  cameFrom: number;
  draggedPly?: number;
}

/** `judge` is given the right moves so far and then the new one. */
export function useAttempt<Said extends Verdict>(
  opening: Said,
  judge: (moves: string[]) => Promise<Said | Refusal>,
): Attempt<Said> {
  const [state, setState] = useState<State<Said>>({ ply: 0, cameFrom: 0 });
  const { verdict = opening, tried, ply, cameFrom, isAsking = false } = state;
  const { ground } = verdict;
  const groundPly = ground.history.length;
  const mistake = state.isTakenBack ? [] : (verdict.mistake ?? []);
  const line = [...ground.history, ...(tried ? [tried] : mistake)];

  const goTo = (target: number, changes?: Partial<State<Said>>): void =>
    setState((now) => ({ ...now, ply: target, cameFrom: now.ply, draggedPly: -1, ...changes }));

  const isPlaying = ply < line.length && !state.isPaused;
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(goTo, betweenMovesMs, ply + 1);
    return () => clearTimeout(timer);
  }, [isPlaying, ply]);

  const ask = async (question: () => Promise<Said | Refusal>): Promise<void> => {
    const answer = await question();
    const settled = { tried: undefined, isAsking: false };
    if ("ground" in answer)
      setState((now) => ({ ...now, ...settled, verdict: answer, isTakenBack: false }));
    else goTo(groundPly, { ...settled, fault: messageOf(answer) });
  };
  const afresh = { isTakenBack: true, isPaused: false, fault: undefined };
  const asking = { ...afresh, isAsking: true };

  return {
    verdict,
    line,
    stepping: {
      ply,
      cameFrom,
      isAtLatest: ply === line.length,
      goTo: (wanted) => goTo(Math.max(0, Math.min(wanted, line.length)), { isPaused: true }),
    },
    draggedPly: state.draggedPly ?? -1,
    isBusy: isAsking || isPlaying,
    isAstray: mistake.length > 0,
    fault: state.fault,
    play(move, { wasDragged }) {
      const draggedPly = wasDragged ? groundPly + 1 : -1;
      goTo(groundPly + 1, { ...asking, tried: unconfirmed(move, ground), draggedPly });
      void ask(() => judge([...ground.history.map((played) => played.move), move]));
    },
    follow(question) {
      if (isAsking) return;
      goTo(groundPly, asking);
      void ask(question);
    },
    takeBack: () => isAsking || goTo(groundPly, afresh),
  };
}
