// The game in words: for the status line, the tab's title and screen readers.
import { endsOf } from "../board/position.ts";
import type { PlayedMove } from "../net/protocol.ts";
import { capitalised } from "../shell/words.ts";
import type { Game } from "./feed.ts";

export function isPlacing(game: Game): boolean {
  return Object.values(game.hand ?? {}).some((count) => count > 0);
}

export function headline(game: Game, mySide: string | undefined): string {
  if (game.status === "waiting") return mySide ? "Waiting for an opponent" : "A seat is open";
  if (!game.result) {
    if (game.turn === mySide) return isPlacing(game) ? "Your turn to place" : "Your move";
    return `${capitalised(game.turn)} to ${isPlacing(game) ? "place" : "move"}`;
  }
  const { winner, reason } = game.result;
  if (reason === "unfinished") return "Unfinished";
  if (!winner) return reason === "aborted" ? "Called off" : "Drawn";
  if (!mySide) return "Game over";
  return winner === mySide ? "You won" : "You lost";
}

export function describeMove({ side, move, captures }: PlayedMove): string {
  const { from, to } = endsOf(move);
  const taken = captures.filter((square) => square !== to);
  const action = from ? `moved ${from} to ${to}` : `placed on ${to}`;
  const gain = taken.length > 0 ? `, capturing ${taken.join(" and ")}` : "";
  const loss = captures.includes(to) ? ", and lost that piece" : "";
  return `${capitalised(side)} ${action}${gain}${loss}.`;
}
