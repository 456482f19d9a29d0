import { batch, computed, effect, signal } from "@preact/signals";
import { type Moment, now, sleptSince } from "../clock/time.ts";
import { disconnected, isPassing } from "../net/link.ts";
import type {
  Chat,
  Fields,
  PlayedMove,
  Presence,
  Refusal,
  Reply,
  ServerEvent,
  Setup,
  State,
} from "../net/protocol.ts";
import { isOnline, listen, request } from "../net/session.ts";
import { ownMoves, sendMove } from "../outbox/outbox.ts";
import { newsOf } from "./narration.ts";

const retryMs = 2000;
const sleepCheckMs = 1000;
const keptChatLines = 200;

/** The latest state, with all that led to it. */
export type Game = State & { start: Setup; history: PlayedMove[]; heardAt: Moment };

type Action = "join" | "resign" | "abort" | "offer" | "withdraw" | "accept" | "decline" | "claim";

type Turn = Pick<Fields<"move">, "ply" | "epoch">;
const isSamePosition = (a: Turn, b: Turn): boolean => a.ply === b.ply && a.epoch === b.epoch;

/** One game as the server tells it, kept whole across lost connections. */
export class Feed {
  readonly game = signal<Game | null>(null);
  readonly presence = signal<Presence | null>(null);
  /** False from a lost connection until the game has been sent afresh. */
  readonly isCurrent = signal(false);
  /** Our last move, which is kept past its acknowledgement since its state comes after that. */
  readonly #sent = signal<Fields<"move"> | null>(null);
  /** A move that has been sent, and that the game does not yet have. */
  readonly pending = computed(() => {
    const [sent, game] = [this.#sent.value, this.game.value];
    return sent && game?.legal && isSamePosition(sent, game) ? sent.move : null;
  });
  /** A move that waits to be confirmed. */
  readonly proposed = signal<string | null>(null);
  /** A move chosen ahead of our turn. */
  readonly premove = signal<string | null>(null);
  /** One that could not be played, until the next state. */
  readonly droppedPremove = signal<string | null>(null);
  readonly chat = signal<Chat[]>([]);
  /** What became of an offer, until the game next changes. */
  readonly news = signal<string | null>(null);
  /** A rematch that was agreed while we were following. */
  readonly sequel = signal<string | null>(null);
  readonly refusal = signal<Refusal | null>(null);
  #retryTimer = 0;
  #isFollowing = false;

  constructor(readonly id: string) {}

  /** Returns the function that stops following. */
  follow(): () => void {
    this.#isFollowing = true;
    const stopListening = listen((event) => batch(() => this.#receive(event)));
    const stopResuming = effect(() => {
      this.isCurrent.value = false;
      if (isOnline.value) void this.#resume();
    });
    const stopMirroring = effect(() => this.#mirrorOutbox());
    const stopCorrecting = this.#correctClocks();
    return () => {
      this.#isFollowing = false;
      stopListening();
      stopResuming();
      stopMirroring();
      stopCorrecting();
      clearTimeout(this.#retryTimer);
      void request("leave", { game: this.id });
    };
  }

  play(move: string): void {
    const game = this.game.value;
    if (!game?.legal?.includes(move) || this.pending.value) return;
    this.refusal.value = null;
    sendMove({ game: this.id, ply: game.ply, epoch: game.epoch, move });
  }

  async ask<Type extends Action>(type: Type, fields: Omit<Fields<Type>, "game">): Promise<void> {
    const reply: Reply<Action> = await request(type, { ...fields, game: this.id } as Fields<Type>);
    this.refusal.value = reply.type === "error" ? reply : null;
  }

  /** A hidden tab may hear a state late, and after a sleep the time gone is only a guess. */
  #correctClocks(): () => void {
    const refresh = (): void => {
      const game = this.game.value;
      if (game?.clock && !game.result && !document.hidden) void request("watch", { game: this.id });
    };
    const timer = setInterval(() => {
      if (this.game.value && sleptSince(this.game.value.heardAt) > sleepCheckMs) refresh();
    }, sleepCheckMs);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }

  /** Watching takes no seat, and gives back one that is already ours. */
  async #resume(): Promise<void> {
    const reply = await request("watch", { game: this.id });
    if (reply === disconnected) return;
    this.refusal.value = reply.type === "error" ? reply : null;
    if (reply.type === "error" && isPassing(reply)) this.#retry(() => this.#resume());
  }

  /** The move may have been made on an earlier page, or in another tab. */
  #mirrorOutbox(): void {
    const sent = ownMoves.value.find(({ game }) => game === this.id);
    if (!sent) return;
    this.#sent.value = sent.refusal ? null : sent;
    if (sent.refusal) this.premove.value = null;
    else this.proposed.value = null;
  }

  #retry(action: () => void): void {
    clearTimeout(this.#retryTimer);
    if (this.#isFollowing) this.#retryTimer = setTimeout(action, retryMs);
  }

  #receive(event: ServerEvent): void {
    if (!("game" in event) || event.game !== this.id) return;
    if (event.type === "presence") this.presence.value = event;
    if (event.type === "chat") this.#receiveChat(event);
    if (event.type === "chat_removed")
      this.chat.value = this.chat.value.filter(({ line }) => line !== event.line);
    if (event.type === "state") this.#receiveState(event);
  }

  /** Lines come again on every reconnection, and the spectators' come late to the players. */
  #receiveChat(said: Chat): void {
    const lines = this.chat.value;
    if (lines.some(({ line }) => line === said.line)) return;
    this.chat.value = [...lines, said].sort((a, b) => a.line - b.line).slice(-keptChatLines);
  }

  #receiveState(event: State): void {
    const before = this.game.value;
    const known = this.isCurrent.value ? before : null;
    const start = event.start ?? known?.start;
    let history = event.history ?? known?.history;
    if (!start || !history) return; // the full state is on its way
    if (event.last && event.ply === history.length + 1) history = [...history, event.last];

    const lasting = {
      private: known?.private,
      imported: known?.imported,
      local: known?.local,
      custom: known?.custom,
      tournament: known?.tournament,
    };
    this.game.value = { ...lasting, ...event, start, history, heardAt: now() };
    this.isCurrent.value = true;
    if (!before) return;

    if (event.seq !== before.seq) {
      this.news.value = newsOf(before, event);
      this.refusal.value = null; // it was about the game as it stood
    }
    if (event.rematch && !before.rematch) this.sequel.value = event.rematch;
    if (event.result || event.epoch !== before.epoch) this.premove.value = null;
    if (event.result || !isSamePosition(event, before)) this.proposed.value = null;
    if (event.legal && !this.pending.value) this.#playPremove(event);
  }

  /** A move that gives up a piece is never made unasked. */
  #playPremove({ fatal }: State): void {
    const move = this.premove.value;
    this.premove.value = null;
    if (move && !fatal?.includes(move)) this.play(move);
    this.droppedPremove.value = this.pending.value ? null : move;
  }
}
