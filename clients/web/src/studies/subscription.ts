import { batch, effect, signal } from "@preact/signals";
import { disconnected, isPassing } from "../net/link.ts";
import type { ChapterTree, ServerEvent, Study } from "../net/protocol.ts";
import { isOnline, listen, request } from "../net/session.ts";
import { messageOf } from "../words/from_server.ts";
import { say } from "../words/say.ts";

const retryMs = 3000;

function merged(known: ChapterTree | null, update: ChapterTree): ChapterTree {
  if (!known || !update.partial) return update;
  const all = [...known.positions, ...update.positions];
  return { ...update, positions: [...new Map(all.map((one) => [one.number, one])).values()] };
}

/** A study and one of its chapters, as the server last told of them. */
export class Subscription {
  readonly outline = signal<Study | null>(null);
  readonly tree = signal<ChapterTree | null>(null);
  /** Why it cannot be shown. */
  readonly fault = signal<string | null>(null);
  /** Whether a reader's board goes where the author's does. */
  readonly isFollowing = signal(true);
  #wanted: string | undefined;
  #retry = 0;
  #isOpen = false;
  #isAsking = false;

  constructor(
    readonly study: string,
    chapter: string | undefined,
  ) {
    this.#wanted = chapter;
  }

  /** Returns the function that closes it. */
  open(): () => void {
    this.#isOpen = true;
    const stopListening = listen((event) => this.#hear(event));
    const stopAsking = effect(() => {
      if (isOnline.value) void this.#ask();
    });
    return () => {
      this.#isOpen = false;
      clearTimeout(this.#retry);
      stopListening();
      stopAsking();
      void request("leave_study", {});
    };
  }

  turnTo(chapter: string): void {
    if (chapter === this.#wanted) return;
    this.#wanted = chapter;
    void this.#ask();
  }

  /** One at a time, or a long chapter's reply could come last and take a later choice's place. */
  async #ask(): Promise<void> {
    if (this.#isAsking) return;
    clearTimeout(this.#retry);
    const chapter = this.#wanted;
    this.#isAsking = true;
    const reply = await request("study", { study: this.study, chapter });
    this.#isAsking = false;
    if (reply === disconnected || !this.#isOpen) return;
    if (reply.type === "error") {
      if (isPassing(reply)) this.#retry = setTimeout(() => this.#ask(), retryMs);
      if (!isPassing(reply) || !this.tree.value) this.fault.value = messageOf(reply);
      return;
    }
    if (chapter === this.#wanted) this.#wanted = reply.tree?.chapter;
    else void this.#ask();
    // A link to a chapter leads there, wherever the author is.
    if (!this.tree.value && reply.showing && reply.showing.chapter !== reply.tree?.chapter)
      this.isFollowing.value = false;
    this.#take(reply);
  }

  #hear(event: ServerEvent): void {
    if (event.type === "study_gone" && event.study === this.study)
      this.fault.value = say("web.studies.gone");
    if (event.type !== "study" || event.card.study !== this.study || !this.tree.value) return;
    this.#take(event);
    if (!event.chapters.some(({ chapter }) => chapter === this.#wanted)) void this.#ask();
  }

  #take({ tree, ...outline }: Study): void {
    batch(() => {
      this.fault.value = null;
      this.outline.value = outline;
      if (tree) this.tree.value = merged(this.tree.value, tree);
    });
  }
}
