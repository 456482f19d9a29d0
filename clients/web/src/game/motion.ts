import type { Motion } from "../board/picture.tsx";
import { endsOf } from "../board/position.ts";
import type { PlayedMove } from "../net/protocol.ts";
import type { Scene } from "./scene.ts";

/** One step in either direction is animated; a jump is not. */
export function motionOf(
  moves: PlayedMove[],
  { ply, cameFrom }: { ply: number; cameFrom: number },
  scene: Scene,
  draggedPly: number,
): Motion | undefined {
  const played = Math.abs(ply - cameFrom) === 1 ? moves[Math.min(ply, cameFrom)] : undefined;
  if (!played) return undefined;
  const { from, to } = endsOf(played.move);
  const key = `${cameFrom}>${ply}`;
  if (ply < cameFrom) return from ? { key, from: to, to: from } : undefined;
  // A dragged piece has made its journey already.
  return { key, from: ply === draggedPly ? to : from, to, fallen: scene.fallen };
}
