import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Board } from "../board/board.tsx";
import type { Game } from "../game/feed.ts";
import { motionOf } from "../game/motion.ts";
import { describeRun } from "../game/narration.ts";
import { sceneAfter } from "../game/scene.ts";
import type { Variant } from "../net/protocol.ts";
import { isOnline } from "../net/session.ts";
import { IconButton } from "../shell/icons.tsx";
import { messageOf, verdictOf } from "../words/from_server.ts";
import { say } from "../words/say.ts";
import type { Trial } from "./use_trial.ts";

interface TrialBoardProps {
  trial: Trial;
  game: Game;
  variant: Variant;
  isFlipped: boolean;
}

/** Stands in the real board's place. Either side may be moved on it, and no move is sent. */
export function TrialBoard({ trial, game, variant, isFlipped }: TrialBoardProps): VNode {
  const { moves, facts } = trial;
  const ply = moves.length;
  const trail = useRef({ ply, cameFrom: ply, draggedPly: -1 });
  if (trail.current.ply !== ply)
    trail.current = { ...trail.current, ply, cameFrom: trail.current.ply };
  const scene = sceneAfter(variant, game.start, moves);
  return (
    <div class="trial-board">
      <Board
        variant={variant}
        pieces={scene.pieces}
        lastMove={moves.at(-1)?.move}
        motion={motionOf(moves, trail.current, scene, trail.current.draggedPly)}
        isFlipped={isFlipped}
        legal={facts?.legal ?? []}
        fatal={facts?.fatal ?? []}
        setup={facts ?? undefined}
        onMove={(move, { wasDragged }) => {
          trail.current.draggedPly = wasDragged ? ply + 1 : -1;
          trial.play(move);
        }}
      />
    </div>
  );
}

function situationOf({ facts, refusal }: Trial): string | undefined {
  if (!isOnline.value) return say("web.game.offline");
  if (refusal) return messageOf(refusal);
  if (!facts) return undefined;
  if (facts.result) return verdictOf(facts);
  return describeRun(facts) ?? say("web.notebook.trial_turn", { side: facts.turn });
}

/** Stands in the place of the game's status. */
export function TrialStatus({ trial, onClose }: { trial: Trial; onClose(): void }): VNode {
  const count = trial.tried.length;
  return (
    <section class="card trial-status" aria-label={say("web.notebook.trial")}>
      <div>
        <h2>{say("web.notebook.trial")}</h2>
        <p aria-live="polite">{situationOf(trial)}</p>
      </div>
      <IconButton
        icon="first"
        label={say("web.notebook.start_again")}
        isIdle={count === 0}
        onClick={() => trial.backTo(0)}
      />
      <IconButton
        icon="undo"
        label={say("web.notebook.undo")}
        isIdle={count === 0}
        onClick={() => trial.backTo(Math.max(count - 1, 0))}
      />
      <IconButton icon="close" label={say("web.notebook.close_trial")} onClick={onClose} />
    </section>
  );
}
