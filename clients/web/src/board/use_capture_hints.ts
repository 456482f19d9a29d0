import type { Setup, Variant } from "../net/protocol.ts";
import { captureHints } from "../preferences/preferences.ts";
import { endsOf, type Pieces } from "./position.ts";
import { useProspects } from "./use_prospects.ts";

/** For each of the moves that would capture, the squares of its prey. Empty unless hints are on. */
export function useCaptureHints(
  variant: Variant,
  setup: Setup | undefined,
  pieces: Pieces,
  moves: readonly string[],
): Map<string, string[]> {
  const { prospects } = useProspects(variant, setup, captureHints.value === "on" ? moves : []);
  const king = variant.pieces.find(({ name }) => name === "king")?.symbol;
  const hints = new Map<string, string[]>();
  for (const { move, captures, result } of prospects) {
    const prey = captures.filter((square) => square !== endsOf(move).to);
    // A captured king stays on the board, so only the result tells of him.
    if (result?.reason === "king_captured")
      prey.push(...[...pieces.keys()].filter((square) => pieces.get(square) === king));
    if (prey.length > 0) hints.set(move, prey);
  }
  return hints;
}
