// One's unfinished games and the challenges to one, which every page shares.
import { computed, effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { GameCard } from "./protocol.ts";
import { isOnline, listen, me, request } from "./session.ts";

/** No notice tells of a move in a live or untimed game, so the list is asked for this often. */
const periodMs = 4000;
/** Notices that come within this long cost one list between them. */
const burstMs = 250;

const cards = signal<GameCard[]>([]);
const isMe = (player?: { id: string } | null): boolean => !!player && player.id === me.value?.id;

/** False until the server has first been asked. */
export const areGamesKnown = signal(false);
export const challenges = computed(() => cards.value.filter(({ invited }) => isMe(invited)));
/** The most urgent first. */
export const ownGames = computed(() =>
  cards.value.filter(({ players }) => Object.values(players).some(isMe)).sort(byUrgency),
);

/** Never in a game at one device, which keeps nobody waiting. */
export function isMyMove({ status, board, players, local }: GameCard): boolean {
  return status === "playing" && !local && board !== undefined && isMe(players[board.turn]);
}

export function hasOfferToMe({ offers = {}, players }: GameCard): boolean {
  return Object.values(offers).some((side) => !isMe(players[side]));
}

/** One's moves, then offers to answer, then the rest: each by the time that is left. */
function byUrgency(one: GameCard, other: GameCard): number {
  const rank = (card: GameCard): number => (isMyMove(card) ? 0 : hasOfferToMe(card) ? 1 : 2);
  const due = (card: GameCard): number => card.due_ms ?? Number.MAX_SAFE_INTEGER;
  return rank(one) - rank(other) || due(one) - due(other);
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
  let timer = 0;
  listen(({ type }) => {
    if (type === "challenge") void refreshGames();
    if (type !== "notice" || timer) return;
    timer = setTimeout(() => {
      timer = 0;
      void refreshGames();
    }, burstMs);
  });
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
