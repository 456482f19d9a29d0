// One's unfinished games and the challenges to one, which every page shares.
import { computed, effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { GameCard } from "./protocol.ts";
import { isOnline, listen, me, request } from "./session.ts";

/** Nothing tells of a move in a game that is not followed, so the list is asked for this often. */
const periodMs = 4000;

const cards = signal<GameCard[]>([]);
const isMe = (player?: { id: string } | null): boolean => !!player && player.id === me.value?.id;

/** False until the server has first been asked. */
export const areGamesKnown = signal(false);
export const challenges = computed(() => cards.value.filter(({ invited }) => isMe(invited)));
export const ownGames = computed(() =>
  cards.value.filter(({ players }) => Object.values(players).some(isMe)),
);

export function isMyMove({ status, board, players }: GameCard): boolean {
  return status === "playing" && board !== undefined && isMe(players[board.turn]);
}

export async function refreshGames(): Promise<void> {
  const reply = await request("games", {});
  if (reply.type === "games") cards.value = reply.games;
  areGamesKnown.value = true;
}

export function followOwnGames(): void {
  effect(() => {
    if (isOnline.value) void refreshGames();
  });
  listen((event) => event.type === "challenge" && refreshGames());
}

/** Keeps the lists up to date while they are shown. */
export function useFreshGames(isShown: boolean): void {
  useEffect(() => {
    if (!isShown) return;
    void refreshGames();
    const timer = setInterval(() => document.hidden || refreshGames(), periodMs);
    return () => clearInterval(timer);
  }, [isShown]);
}
