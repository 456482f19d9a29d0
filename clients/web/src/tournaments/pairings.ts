// Reading a tournament's pairings, which name their players by id.
import type { Leg, Pairing, Player, Tournament } from "../net/protocol.ts";
import { me } from "../net/session.ts";

/** Finds an entrant, without the rating that only the standings have room for. */
export type Roster = (id: string | undefined) => Player;

export function rosterOf({ standings }: Tournament): Roster {
  const players = new Map(
    standings.map(({ player }) => [player.id, { ...player, rating: undefined }]),
  );
  return (id = "") => players.get(id) ?? { id, name: "?" };
}

export const isBye = ({ players }: Pairing): boolean => players.length === 1;

export const isOwn = ({ players }: Pairing): boolean => players.some((id) => id === me.value?.id);

export const isUnfinished = ({ legs }: Pairing): boolean => legs.some(({ points }) => !points);

export function opponentOf({ players }: Pairing, id: string): string | undefined {
  return players.find((other) => other !== id);
}

export function pointsOf({ players }: Pairing, { points }: Leg, id: string): number | undefined {
  return points?.[players.indexOf(id)];
}

/** One game of a pairing, with its players in the order of the variant's sides. */
export interface Board {
  pairing: Pairing;
  index: number;
  leg: Leg;
  players: [Player, Player];
  points?: Points;
}

export type Points = [number, number];

/** From a pairing's order to that of the sides in one of its games, or back. */
export function inOrderOf<Item>(index: number, [first, second]: [Item, Item]): [Item, Item] {
  return index === 0 ? [first, second] : [second, first];
}

export function boardsOf(pairing: Pairing, roster: Roster): Board[] {
  const [first, second] = pairing.players;
  return pairing.legs.map((leg, index) => ({
    pairing,
    index,
    leg,
    players: inOrderOf(index, [roster(first), roster(second)]),
    points: leg.points && inOrderOf(index, leg.points),
  }));
}

/** 1, 2, … `last` */
export const countTo = (last: number): number[] => Array.from({ length: last }, (_, n) => n + 1);
