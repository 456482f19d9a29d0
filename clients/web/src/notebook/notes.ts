import { effect, signal } from "@preact/signals";
import { disconnected, isPassing } from "../net/link.ts";
import type { Notebook, Refusal } from "../net/protocol.ts";
import { randomKey } from "../net/random_key.ts";
import { isOnline, request } from "../net/session.ts";
import { recallJson, remember } from "../shell/storage.ts";
import { merge } from "./merge.ts";

const pauseMs = 700;
const retryMs = 3000;
const keptDrafts = 20;

/** What one tab has typed that the server does not yet have. */
interface Draft {
  tab: string;
  player: string;
  game: string;
  base: string;
  text: string;
}

const storedDrafts = (): Draft[] => recallJson<Draft[]>("note-drafts") ?? [];

/** A player's notes on one game, saved as they type and joined with what was typed elsewhere. */
export class Notes {
  /** Null until the server has first answered. */
  readonly text = signal<string | null>(null);
  readonly saved = signal({ notes: "", revision: 0 });
  readonly refusal = signal<Refusal | null>(null);
  readonly #tab = randomKey();
  /** What was last sent, which the server may have even if it never said so. */
  #sent: string | null = null;
  #timer = 0;
  #isBusy = false;
  #isOpen = false;

  constructor(
    readonly game: string,
    readonly player: string,
  ) {}

  get isSaved(): boolean {
    return (this.text.value ?? "") === this.saved.value.notes;
  }

  /** Returns the function that closes them. */
  open(): () => void {
    this.#isOpen = true;
    const stopResuming = effect(() => {
      if (isOnline.value) this.#syncAfter(0);
    });
    const sync = (): void => void this.sync();
    document.addEventListener("visibilitychange", sync);
    return () => {
      this.#isOpen = false;
      stopResuming();
      document.removeEventListener("visibilitychange", sync);
      clearTimeout(this.#timer);
      if (!this.isSaved) sync();
    };
  }

  type(text: string): void {
    // The server takes neither a null nor half a character.
    this.text.value = text.replace(/[\0\p{Cs}]/gu, "");
    this.#keepDraft();
    this.#syncAfter(pauseMs);
  }

  /** Sends what is unsaved, or else looks for what is new. */
  async sync(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    const reply = await this.#exchange();
    this.#isBusy = false;
    if (reply === disconnected) return;
    this.refusal.value = reply.type === "error" ? reply : null;
    if (reply.type === "error") {
      if (isPassing(reply) && this.#isOpen) this.#syncAfter(retryMs);
      return;
    }
    this.#receive(reply);
    if (!this.isSaved) this.#syncAfter(pauseMs);
  }

  async #exchange(): Promise<Notebook | Refusal> {
    const { game } = this;
    const text = this.text.value;
    if (text === null || this.isSaved) return request("notebook", { game });
    const reply = await request("write_notes", { game, text, revision: this.saved.value.revision });
    if (reply.type === "notebook") this.saved.value = { notes: text, revision: reply.revision };
    else if (reply === disconnected) this.#sent ??= text;
    else if (reply.code === "stale_notes") return request("notebook", { game });
    return reply;
  }

  #receive({ notes, revision }: Notebook): void {
    const base = notes === this.#sent ? notes : this.saved.value.notes;
    const typed = this.text.value;
    const left = typed === null ? storedDrafts().filter((draft) => this.#isAbout(draft)) : [];
    this.text.value =
      typed === null
        ? left.reduce((text, draft) => merge(draft.base, draft.text, text), notes)
        : merge(base, typed, notes);
    this.saved.value = { notes, revision };
    this.#sent = null;
    this.#keepDraft(left.map(({ tab }) => tab));
  }

  #isAbout({ game, player }: Draft): boolean {
    return game === this.game && player === this.player;
  }

  /** In place of this tab's last, and of those that it has taken over. */
  #keepDraft(adopted: string[] = []): void {
    const { game, player } = this;
    const drafts = storedDrafts().filter(({ tab }) => tab !== this.#tab && !adopted.includes(tab));
    const [base, text] = [this.saved.value.notes, this.text.value ?? ""];
    if (!this.isSaved) drafts.push({ tab: this.#tab, player, game, base, text });
    remember("note-drafts", JSON.stringify(drafts.slice(-keptDrafts)));
  }

  #syncAfter(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.sync(), delayMs);
  }
}
