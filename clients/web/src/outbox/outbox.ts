// Moves that the server has not yet acknowledged. They outlast the page, and any page sends them.
// Each names the position that it answers, so the server plays it once and nowhere else.
import { computed, effect, signal } from "@preact/signals";
import { disconnected, isPassing } from "../net/link.ts";
import type { Fields, Refusal } from "../net/protocol.ts";
import { isOnline, me, request } from "../net/session.ts";
import { recall, remember } from "../shell/storage.ts";

const retryMs = 2000;
/** A game has one at most. Past this many, the oldest goes. */
const mostKept = 32;

export interface SentMove extends Fields<"move"> {
  player: string;
  /** Why it was not played. It is then kept only until its player has been told. */
  refusal?: Refusal;
}

const kept = signal<SentMove[]>([]);
const unanswered = new Set<string>();
let lastStored: string | null = null;

/** Whoever else signs in on this browser neither sees nor sends them. */
export const ownMoves = computed(() => kept.value.filter(({ player }) => player === me.value?.id));

const nameOf = ({ player, game, epoch, ply, move }: SentMove): string =>
  [player, game, epoch, ply, move].join(" ");

function parse(text: string | null): SentMove[] {
  try {
    const moves: SentMove[] = JSON.parse(text ?? "[]");
    return moves.filter(({ move }) => typeof move === "string").slice(-mostKept);
  } catch {
    return [];
  }
}

/** Takes up what other tabs have stored. Without storage, this tab's own list stands. */
function refresh(): void {
  const stored = recall("outbox");
  if (stored === lastStored) return;
  lastStored = stored;
  kept.value = parse(stored);
}

function change(edit: (moves: SentMove[]) => SentMove[]): void {
  refresh();
  const moves = edit(kept.peek()).slice(-mostKept);
  remember("outbox", JSON.stringify(moves));
  lastStored = recall("outbox");
  kept.value = moves;
}

export function discard(sent: SentMove): void {
  change((moves) => moves.filter((other) => nameOf(other) !== nameOf(sent)));
}

async function deliver(sent: SentMove): Promise<void> {
  const name = nameOf(sent);
  if (sent.refusal || unanswered.has(name)) return;
  unanswered.add(name);
  const { game, epoch, ply, move } = sent;
  const reply = await request("move", { game, epoch, ply, move });
  unanswered.delete(name);
  if (reply.type !== "error") discard(sent);
  else if (reply !== disconnected && !isPassing(reply))
    change((moves) =>
      moves.map((other) => (nameOf(other) === name ? { ...sent, refusal: reply } : other)),
    );
}

export function sendMove(move: Fields<"move">): void {
  const player = me.peek()?.id;
  if (!player) return;
  const sent = { ...move, player };
  change((moves) => [
    ...moves.filter((other) => other.player !== player || other.game !== move.game),
    sent,
  ]);
  void deliver(sent);
}

function deliverAll(): void {
  refresh();
  for (const sent of ownMoves.peek()) void deliver(sent);
}

export function startOutbox(): void {
  refresh();
  addEventListener("storage", refresh);
  isOnline.subscribe((isUp) => isUp && deliverAll());
  // For a server that was busy, and for a move left by a tab that has since closed.
  effect(() => {
    if (!isOnline.value || ownMoves.value.every(({ refusal }) => refusal)) return;
    const timer = setInterval(deliverAll, retryMs);
    return () => clearInterval(timer);
  });
}
