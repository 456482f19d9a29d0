import { soldierOf } from "../board/pieces.tsx";
import { applyMove, endsOf, type Pieces, parsePosition } from "../board/position.ts";
import type { BySide, PlayedMove, Setup, Variant } from "../net/protocol.ts";

/** The table after some number of moves. */
export interface Scene {
  pieces: Pieces;
  /** What the last of those moves removed. */
  fallen: Pieces;
  hand: BySide<number>;
  /** How many pieces each side has lost. */
  losses: BySide<number>;
}

export function sideOf(variant: Variant, symbol: string): string {
  return variant.pieces.find((piece) => piece.symbol === symbol)?.side ?? "";
}

export function sceneAfter(variant: Variant, start: Setup, moves: PlayedMove[]): Scene {
  const scene: Scene = {
    pieces: parsePosition(start.position),
    fallen: new Map(),
    hand: { ...start.hand },
    losses: {},
  };
  const add = (counts: BySide<number>, side: string, amount: number): void => {
    counts[side] = (counts[side] ?? 0) + amount;
  };
  for (const played of moves) {
    Object.assign(scene, applyMove(scene.pieces, played, soldierOf(variant, played.side)));
    if (!endsOf(played.move).from) add(scene.hand, played.side, -1);
    for (const symbol of scene.fallen.values()) add(scene.losses, sideOf(variant, symbol), 1);
  }
  return scene;
}

/** On the board and in the hand. */
export function piecesLeft(variant: Variant, scene: Scene, side: string): number {
  const standing = [...scene.pieces.values()].filter((symbol) => sideOf(variant, symbol) === side);
  return standing.length + (scene.hand[side] ?? 0);
}
