// The game in words: for the status line, the tab's title and screen readers.
import { endsOf } from "../board/position.ts";
import type { PlayedMove, Proposal, State } from "../net/protocol.ts";
import { me } from "../net/session.ts";
import { capitalised } from "../shell/words.ts";
import type { Game } from "./feed.ts";

export function isPlacing(game: Game): boolean {
  return Object.values(game.hand ?? {}).some((count) => count > 0);
}

export function hasComputer(game: Game): boolean {
  return Object.values(game.players).some((player) => player?.computer);
}

export function headline(game: Game, mySide: string | undefined): string {
  if (game.status === "waiting" && game.invited) {
    if (mySide) return "Challenge sent";
    return game.invited.id === me.value?.id ? "You are challenged" : "A challenge is waiting";
  }
  if (game.status === "waiting") return mySide ? "Waiting for an opponent" : "A seat is open";
  if (!game.result) {
    if (game.turn === mySide) return isPlacing(game) ? "Your turn to place" : "Your move";
    if (game.players[game.turn]?.computer) return "The computer is thinking";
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

const proposals: Proposal[] = ["draw", "takeback", "rematch"];

/** Each with the side that made it. */
export function standingOffers({ offers }: State): [Proposal, string][] {
  return proposals.flatMap((what) => (offers?.[what] ? [[what, offers[what]]] : []));
}

export function describeOffer(what: Proposal, side: string, mySide: string | undefined): string {
  if (!mySide) return `${capitalised(side)} offered a ${what}.`;
  if (side === mySide)
    return what === "takeback" ? "You asked for a takeback." : `You offered a ${what}.`;
  return `Your opponent ${what === "takeback" ? "asks for" : "offers"} a ${what}.`;
}

/** An offer that goes while nothing else happens was declined. */
export function newsOf(before: State, after: State): string | null {
  if (after.epoch !== before.epoch) return "The move was taken back.";
  if (after.ply !== before.ply || after.status !== before.status || after.rematch) return null;
  const declined = standingOffers(before).find(([what]) => !after.offers?.[what]);
  return declined ? `The ${declined[0]} was declined.` : null;
}
