import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../game/feed.ts";
import type { Stepping } from "../moves/use_stepping.ts";
import type { Annotations } from "../net/protocol.ts";
import { navigate } from "../shell/router.ts";
import { gameAnalysisUrl } from "./address.ts";
import { MoveTree } from "./move_tree.tsx";
import { Study } from "./study.ts";
import { pathTo, type TreeNode } from "./tree.ts";

interface AnnotatedMovesProps {
  game: Game;
  annotations: Annotations;
  stepping: Stepping;
}

/** The move list of a replay whose record has notes. A variation opens on the analysis board. */
export function AnnotatedMoves({ game, annotations, stepping }: AnnotatedMovesProps): VNode {
  const [study] = useState(() => new Study(game.history, annotations));
  useLayoutEffect(() => study.show(study.gamePosition(stepping.ply)), [stepping.ply]);

  const show = (node: TreeNode): void => {
    const moves = pathTo(node)
      .filter((step) => step !== study.gamePosition(step.ply))
      .map(({ played }) => played.move);
    const ply = node.ply - moves.length;
    if (moves.length === 0) stepping.goTo(ply);
    else navigate(gameAnalysisUrl(game.game, { ply, lines: [{ ply, moves, at: moves.length }] }));
  };
  return (
    <>
      <MoveTree study={study} firstSide={game.start.turn} onShow={show} />
      <p class="unseen" aria-live="polite">
        {study.current.value.comment.value}
      </p>
    </>
  );
}
