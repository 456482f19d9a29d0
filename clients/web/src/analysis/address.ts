// The analysis board's address: a position as the editor writes it, or a game and a ply, and then
// the lines tried. `moves` is the line on the board, `at` how far along it the board is, and each
// `also` another line, as "12:e1-e4,f4-f3". Lines are written in the order that they are listed.
import { type Draft, queryOf } from "../editor/draft.ts";
import { urlWithQuery } from "../shell/router.ts";

/** Of the lines that are not on the board. A server refuses an address that is much longer. */
const mostOtherLines = 16;
const mostOtherMoves = 400;

export interface Line {
  /** How many of a game's own moves come before `moves`. */
  ply: number;
  moves: string[];
  /** In the line on the board, how many of `moves` are shown. */
  at?: number;
}

export interface Place {
  /** The game's own position that is shown, unless one of the lines is. */
  ply: number;
  lines: Line[];
  isReviewing: boolean;
}

function urlWithLines(query: URLSearchParams, lines: Line[] = []): string {
  let [linesLeft, movesLeft] = [mostOtherLines, mostOtherMoves];
  for (const { ply, moves, at } of lines) {
    if (at !== undefined) {
      query.set("moves", moves.join(","));
      if (at < moves.length) query.set("at", `${at}`);
    } else if (linesLeft > 0 && moves.length <= movesLeft) {
      query.append("also", `${ply}:${moves.join(",")}`);
      linesLeft--;
      movesLeft -= moves.length;
    }
  }
  return urlWithQuery("analysis", query).replace(/(also=\d+)%3A/g, "$1:");
}

export function analysisUrl(draft: Draft, lines?: Line[]): string {
  return urlWithLines(queryOf(draft), lines);
}

export function gameAnalysisUrl(game: string, { ply, lines, isReviewing }: Partial<Place>): string {
  const query = new URLSearchParams({ game });
  if (ply) query.set("ply", `${ply}`);
  if (isReviewing) query.set("review", "1");
  return urlWithLines(query, lines);
}

export function gameInAddress(): string | null {
  return new URLSearchParams(location.search).get("game");
}

const countIn = (text?: string | null): number => Math.max(Number.parseInt(text ?? "", 10) || 0, 0);
const movesIn = (text = ""): string[] => text.split(",").filter(Boolean);

export function placeInAddress(): Place {
  const query = new URLSearchParams(location.search);
  const ply = countIn(query.get("ply"));
  const at = query.has("at") ? countIn(query.get("at")) : Infinity;
  const lines: Line[] = [];
  query.forEach((text, key) => {
    const [from, moves] = text.split(":");
    if (key === "moves") lines.push({ ply, moves: movesIn(text), at });
    if (key === "also") lines.push({ ply: countIn(from), moves: movesIn(moves) });
  });
  return {
    ply,
    lines: lines.filter(({ moves }) => moves.length > 0).slice(0, mostOtherLines + 1),
    isReviewing: query.has("review"),
  };
}
