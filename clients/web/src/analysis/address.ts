// The analysis board's address: a position as the editor writes it, or a game and a ply, and then
// the moves tried from there.
import { type Draft, queryOf } from "../editor/draft.ts";
import { urlWithQuery } from "../shell/router.ts";

export interface Place {
  /** How many of a game's own moves come before `moves`. */
  ply: number;
  moves: string[];
  isReviewing: boolean;
}

function urlWithMoves(query: URLSearchParams, moves: string[] = []): string {
  if (moves.length > 0) query.set("moves", moves.join(","));
  return urlWithQuery("analysis", query);
}

export function analysisUrl(draft: Draft, moves?: string[]): string {
  return urlWithMoves(queryOf(draft), moves);
}

export function gameAnalysisUrl(game: string, { ply, moves, isReviewing }: Partial<Place>): string {
  const query = new URLSearchParams({ game });
  if (ply) query.set("ply", `${ply}`);
  if (isReviewing) query.set("review", "1");
  return urlWithMoves(query, moves);
}

export function gameInAddress(): string | null {
  return new URLSearchParams(location.search).get("game");
}

export function placeInAddress(): Place {
  const query = new URLSearchParams(location.search);
  return {
    ply: Math.max(Number.parseInt(query.get("ply") ?? "", 10) || 0, 0),
    moves: query.get("moves")?.split(",").filter(Boolean) ?? [],
    isReviewing: query.has("review"),
  };
}
