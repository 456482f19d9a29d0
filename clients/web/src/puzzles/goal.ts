import type { PuzzleState } from "../net/protocol.ts";
import { say } from "../words/say.ts";

export function goalOf({ side, goal, length }: PuzzleState): string {
  return say("web.puzzles.goal", { side, goal, moves: length });
}
