import { useMemo } from "preact/hooks";
import { formatPosition, unconfirmed } from "../board/position.ts";
import { linkedPly, type Stepping, useStepping } from "../moves/use_stepping.ts";
import type { PlayedMove, Setup, Variant } from "../net/protocol.ts";
import type { Feed, Game } from "./feed.ts";
import { type Scene, sceneAfter } from "./scene.ts";

interface Position {
  /** The game's moves, and last any of ours that the server has yet to play. */
  moves: PlayedMove[];
  stepping: Stepping;
  scene: Scene;
  shown: Setup;
}

/** The position on a game's board, which follows the game unless the viewer has stepped back. */
export function usePosition(feed: Feed, game: Game, variant: Variant): Position {
  const own = feed.pending.value ?? feed.proposed.value;
  const moves = useMemo(
    () => (own ? [...game.history, unconfirmed(own, game)] : game.history),
    [game, own],
  );
  const stepping = useStepping(moves.length, linkedPly());
  const scene = useMemo(
    () => sceneAfter(variant, game.start, moves.slice(0, stepping.ply)),
    [variant, moves, stepping.ply],
  );
  const shown = {
    position: formatPosition(scene.pieces, variant.size),
    turn: moves[stepping.ply]?.side ?? game.turn,
    hand: game.hand && scene.hand,
  };
  return { moves, stepping, scene, shown };
}
