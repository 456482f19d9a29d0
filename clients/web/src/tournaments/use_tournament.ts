// One subscription to a tournament, shared by whatever shows it.
import { effect, signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { disconnected, isPassing } from "../net/link.ts";
import type { Refusal, ServerEvent, Tournament, TournamentChat } from "../net/protocol.ts";
import { isOnline, listen, request } from "../net/session.ts";

const retryMs = 3000;
const mostLines = 200;

function merged(known: Tournament, update: Tournament): Tournament {
  if (!update.partial) return update;
  const pairings = [...known.pairings];
  for (const pairing of update.pairings) pairings[pairing.number] = pairing;
  return { ...update, partial: false, pairings };
}

class Subscription {
  readonly tournament = signal<Tournament | null>(null);
  readonly error = signal<Refusal | null>(null);
  readonly chat = signal<TournamentChat[]>([]);
  users = 0;
  readonly #id: string;
  readonly #stops: (() => void)[];
  #retry = 0;

  constructor(id: string) {
    this.#id = id;
    this.#stops = [
      listen((event) => this.#hear(event)),
      effect(() => {
        if (isOnline.value) void this.#subscribe();
      }),
    ];
  }

  close(): void {
    clearTimeout(this.#retry);
    for (const stop of this.#stops) stop();
    void request("tournament", { tournament: this.#id, subscribe: false });
  }

  async #subscribe(): Promise<void> {
    clearTimeout(this.#retry);
    const reply = await request("tournament", { tournament: this.#id });
    if (reply === disconnected || this.users === 0) return;
    this.error.value = reply.type === "error" ? reply : null;
    if (reply.type !== "error") this.tournament.value = reply;
    else if (isPassing(reply)) this.#retry = setTimeout(() => this.#subscribe(), retryMs);
  }

  #hear(event: ServerEvent): void {
    if (event.type === "tournament" && event.tournament === this.#id) this.#update(event);
    if (event.type === "tournament_chat" && event.tournament === this.#id) this.#add(event);
    if (event.type === "chat_removed" && event.tournament === this.#id)
      this.chat.value = this.chat.value.filter(({ line }) => line !== event.line);
  }

  #update(update: Tournament): void {
    const known = this.tournament.value;
    if (known && update.seq >= known.seq) this.tournament.value = merged(known, update);
  }

  #add(said: TournamentChat): void {
    const others = this.chat.value.filter(({ line }) => line !== said.line);
    this.chat.value = [...others, said].sort((a, b) => a.line - b.line).slice(-mostLines);
  }
}

const subscriptions = new Map<string, Subscription>();

export interface Followed {
  /** With every pairing. It is null until it comes, and stays through a lost connection. */
  tournament: Tournament | null;
  /** Why it could not be had. One that will pass is tried again. */
  error: Refusal | null;
  chat: TournamentChat[];
}

/** Follows a tournament for as long as it is shown. With no `id`, nothing is asked. */
export function useTournament(id: string | null | undefined): Followed {
  const [, setFollowed] = useState<Subscription | null>(null);
  useLayoutEffect(() => {
    if (!id) return;
    const subscription = subscriptions.get(id) ?? new Subscription(id);
    subscriptions.set(id, subscription);
    subscription.users++;
    setFollowed(subscription);
    return () => {
      if (--subscription.users > 0) return;
      subscriptions.delete(id);
      subscription.close();
    };
  }, [id]);
  const followed = id ? subscriptions.get(id) : undefined;
  return {
    tournament: followed?.tournament.value ?? null,
    error: followed?.error.value ?? null,
    chat: followed?.chat.value ?? [],
  };
}
