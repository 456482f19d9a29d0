import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Board } from "../board/board.tsx";
import { endsOf, unconfirmed } from "../board/position.ts";
import { motionOf } from "../game/motion.ts";
import type { Scene } from "../game/scene.ts";
import type { Variant } from "../net/protocol.ts";
import type { Study } from "./study.ts";
import { MoveNode, pathTo, type TreeNode } from "./tree.ts";

interface StudyBoardProps {
  study: Study;
  variant: Variant;
  scene: Scene;
  isFlipped: boolean;
  bestMove: string | undefined;
}

const follows = (node: TreeNode, other: TreeNode): boolean =>
  node instanceof MoveNode && node.parent === other;

/** The board of a study, on which either side may be moved. */
export function StudyBoard({ study, variant, scene, isFlipped, bestMove }: StudyBoardProps): VNode {
  const node = study.current.value;
  const facts = node.facts.value;
  const trail = useRef({ node, before: node, wasDragged: false });
  if (trail.current.node !== node)
    trail.current = { node, before: trail.current.node, wasDragged: false };

  const onMove = (move: string, { wasDragged }: { wasDragged: boolean }): void => {
    if (!facts) return;
    study.play([unconfirmed(move, facts)]);
    trail.current = { node: study.current.value, before: node, wasDragged };
  };

  const { before, wasDragged } = trail.current;
  const later = follows(node, before) ? node : follows(before, node) ? before : undefined;
  const moves = later ? pathTo(later).map(({ played }) => played) : [];
  return (
    <Board
      variant={variant}
      pieces={scene.pieces}
      lastMove={node instanceof MoveNode ? node.played.move : undefined}
      motion={motionOf(
        moves,
        { ply: node.ply, cameFrom: before.ply },
        scene,
        wasDragged ? node.ply : -1,
      )}
      isFlipped={isFlipped}
      legal={facts?.legal ?? []}
      fatal={facts?.fatal ?? []}
      onMove={onMove}
      setup={facts ?? undefined}
      shapes={bestMove ? [{ ...endsOf(bestMove), brush: "blue" }] : []}
      sketch={study.sketch}
    />
  );
}
