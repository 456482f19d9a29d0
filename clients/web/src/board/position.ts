// Reading positions and moves. No rules: a move is replayed exactly as the server reported it.
import type { PlayedMove } from "../net/protocol.ts";

/** From a square's name to the symbol of the piece on it. */
export type Pieces = ReadonlyMap<string, string>;

export type Point = { x: number; y: number };

export function squareName(file: number, rank: number): string {
  return String.fromCharCode(97 + file) + (rank + 1);
}

/** In squares from the top left of the board as it is shown. */
export function placeOf(square: string, size: number, isFlipped: boolean): Point {
  const [file, rank] = [square.charCodeAt(0) - 97, Number(square.slice(1)) - 1];
  return isFlipped ? { x: size - 1 - file, y: rank } : { x: file, y: size - 1 - rank };
}

export function squareAt({ x, y }: Point, size: number, isFlipped: boolean): string {
  return isFlipped ? squareName(size - 1 - x, y) : squareName(x, size - 1 - y);
}

export function parsePosition(position: string): Pieces {
  const pieces = new Map<string, string>();
  for (const [rank, row] of position.split("/").filter(Boolean).entries()) {
    let file = 0;
    for (const [run] of row.matchAll(/\d+|\D/g)) {
      if (/\d/.test(run)) file += Number(run);
      else pieces.set(squareName(file++, rank), run);
    }
  }
  return pieces;
}

export function formatPosition(pieces: Pieces, size: number): string {
  const lines = [...Array(size).keys()];
  const ranks = lines.map((rank) =>
    lines.map((file) => pieces.get(squareName(file, rank)) ?? ".").join(""),
  );
  return `/${ranks.join("/")}/`.replace(/\.+/g, (run) => `${run.length}`);
}

/** `from` is missing for a placement. */
export function endsOf(move: string): { from?: string; to: string } {
  const [first = "", second] = move.split("-");
  return second ? { from: first, to: second } : { to: first };
}

/** A move that is shown at once. What it captures is for the server to say. */
export function unconfirmed(move: string, from: { turn: string; runner?: string }): PlayedMove {
  return { side: from.turn, move, captures: [], continues: from.runner !== undefined };
}

/** The pieces after a move, and those that it removed. `placed` is the symbol that a placement adds. */
export function applyMove(
  before: Pieces,
  played: PlayedMove,
  placed: string,
): { pieces: Pieces; fallen: Pieces } {
  const pieces = new Map(before);
  const { from, to } = endsOf(played.move);
  pieces.set(to, (from && pieces.get(from)) || placed);
  if (from) pieces.delete(from);
  const fallen = new Map(played.captures.map((square) => [square, pieces.get(square) ?? ""]));
  for (const square of played.captures) pieces.delete(square);
  return { pieces, fallen };
}
