import { effect, signal } from "@preact/signals";
import { disconnected } from "../net/link.ts";
import type {
  Fields,
  PlayedMove,
  Presence,
  Refusal,
  ServerEvent,
  Setup,
  State,
} from "../net/protocol.ts";
import { isOnline, listen, request } from "../net/session.ts";

const retryMs = 2000;

/** The latest state, with all that led to it. */
export type Game = State & { start: Setup; history: PlayedMove[] };

const isPassing = ({ code }: Refusal): boolean => code === "unavailable" || code === "rate_limited";

/** One game as the server tells it, kept whole across lost connections. */
export class Feed {
  readonly game = signal<Game | null>(null);
  readonly presence = signal<Presence | null>(null);
  /** False from a lost connection until the game has been sent afresh. */
  readonly isCurrent = signal(false);
  /** A move that has been sent, and is sent again until the server answers it. */
  readonly pending = signal<Fields<"move"> | null>(null);
  readonly refusal = signal<Refusal | null>(null);
  #retryTimer = 0;
  #isFollowing = false;

  constructor(readonly id: string) {}

  /** Returns the function that stops following. */
  follow(): () => void {
    this.#isFollowing = true;
    const stopListening = listen((event) => this.#receive(event));
    const stopResuming = effect(() => {
      this.isCurrent.value = false;
      if (isOnline.value) void this.#resume();
    });
    return () => {
      this.#isFollowing = false;
      stopListening();
      stopResuming();
      clearTimeout(this.#retryTimer);
      void request("leave", { game: this.id });
    };
  }

  play(move: string): void {
    const game = this.game.value;
    if (!game?.legal?.includes(move) || !this.isCurrent.value || this.pending.value) return;
    this.refusal.value = null;
    this.pending.value = { game: this.id, ply: game.ply, epoch: game.epoch, move };
    void this.#deliver();
  }

  async ask(type: "join" | "resign"): Promise<void> {
    const reply = await request(type, { game: this.id });
    this.refusal.value = reply.type === "error" ? reply : null;
  }

  /** Watching takes no seat, and gives back one that is already ours. */
  async #resume(): Promise<void> {
    const reply = await request("watch", { game: this.id });
    if (reply === disconnected) return;
    this.refusal.value = reply.type === "error" ? reply : null;
    if (reply.type !== "error") void this.#deliver();
    else if (isPassing(reply)) this.#retry(() => this.#resume());
  }

  async #deliver(): Promise<void> {
    const move = this.pending.value;
    const reply = move && (await request("move", move));
    if (!reply || reply === disconnected) return;
    this.refusal.value = reply.type === "error" ? reply : null;
    if (reply.type !== "error") return; // it stays on the board until its state comes
    if (isPassing(reply)) this.#retry(() => this.#deliver());
    else this.pending.value = null;
  }

  #retry(action: () => void): void {
    clearTimeout(this.#retryTimer);
    if (this.#isFollowing) this.#retryTimer = setTimeout(action, retryMs);
  }

  #receive(event: ServerEvent): void {
    if (event.type === "presence" && event.game === this.id) this.presence.value = event;
    if (event.type !== "state" || event.game !== this.id) return;

    const known = this.isCurrent.value ? this.game.value : null;
    const start = event.start ?? known?.start;
    let history = event.history ?? known?.history;
    if (!start || !history) return; // the full state is on its way
    if (event.last && event.ply === history.length + 1) history = [...history, event.last];

    const lasting = { private: known?.private, imported: known?.imported, custom: known?.custom };
    this.game.value = { ...lasting, ...event, start, history };
    this.isCurrent.value = true;
    const { pending } = this;
    if (pending.value && (pending.value.ply !== event.ply || event.result)) pending.value = null;
  }
}
