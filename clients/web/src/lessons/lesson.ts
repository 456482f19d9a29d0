// What a lesson is. A test proves that each step's solution, and no other move, meets its goal.
import { formatPosition } from "../board/position.ts";
import type { BySide, Setup, Variant } from "../net/protocol.ts";
import type { Key } from "../words/say.ts";

export interface Step {
  /** For each kind of piece, by its letter, the squares that it stands on. */
  pieces: Record<string, string>;
  turn: string;
  hand?: BySide<number>;
  /** In place of the course's. */
  variant?: string;
  /**
   * `win`: the game, as soon as can be. `save`: leave the opponent no winning move. `gain`: the most
   * pieces, less one's own that are lost. `follow`: make the moves that the task describes.
   */
  goal: "win" | "save" | "gain" | "follow";
  /** Both sides' moves in order, ending with the learner's. Any move that wins is accepted too. */
  solution: string[];
  /** Rings such as "c8", and arrows such as "c3-c8". */
  marks?: string[];
  task: Key;
  /** Said after a wrong move. */
  hint: Key;
}

export interface Lesson {
  /** In its address, and in what a device remembers. */
  id: string;
  title: Key;
  steps: Step[];
  /** Said when the last step is done. */
  moral: Key;
}

export interface Course {
  variant: string;
  /** The learner's, in the game that follows the last lesson. */
  side: string;
  lessons: Lesson[];
}

export function startOf({ pieces, turn, hand }: Step, { size }: Variant): Setup {
  const standing = Object.entries(pieces).flatMap(([symbol, squares]) =>
    squares.split(" ").map((square): [string, string] => [square, symbol]),
  );
  return { position: formatPosition(new Map(standing), size), turn, hand };
}
