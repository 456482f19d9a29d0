import { effect, signal, untracked } from "@preact/signals";
import { MoveNode, movesTo, pathTo, type TreeNode } from "../analysis/tree.ts";
import type { Shape } from "../board/shapes.tsx";
import type { Sketch } from "../board/use_drawing.ts";
import type { ChapterTree, Fields, PlayedMove, Refusal } from "../net/protocol.ts";
import { isOnline, request } from "../net/session.ts";
import { Chapter } from "./chapter.ts";
import { type Edit, queue, sendAfter, unsaved } from "./edits.ts";
import type { Subscription } from "./subscription.ts";

const typingPauseMs = 600;
/** Longer than the gap between the steps of a key that is held down. */
const steppingPauseMs = 120;

type Change = Omit<Fields<"edit_chapter">, "study" | "chapter" | "path">;

/** A comment that the server would not take, and the one that it was to replace. */
interface RefusedComment {
  text: string;
  was: string | undefined;
}

const without = (shapes: readonly Shape[], others: readonly Shape[]): Shape[] =>
  shapes.filter((shape) => !others.includes(shape));

/**
 * A chapter as its author has it. An edit shows at once. When none is left unsaved the tree becomes
 * the server's, which brings in other tabs' edits and takes back any that were refused.
 */
export class OwnChapter extends Chapter {
  readonly refusal = signal<Refusal | null>(null);
  /** Comments that were refused, which stay in their box to be shortened or copied. */
  readonly refusedComments = signal(new Map<TreeNode, RefusedComment | undefined>());
  /** The revision up to which this board shows everything. */
  #seen: number;
  /** The revision that this tab's last edit made. */
  #saved = 0;
  #typing: { node: TreeNode; change: Change; edit: Edit } | null = null;
  #shown: string | null = null;

  constructor(
    readonly subscription: Subscription,
    tree: ChapterTree,
  ) {
    super(tree);
    this.#seen = tree.revision;
    const showing = subscription.outline.peek()?.showing;
    untracked(() => this.adopt(tree, false));
    if (showing?.chapter === this.id) untracked(() => this.goTo(showing.path));
  }

  keepInStep(): () => void {
    const stopAdopting = effect(() => {
      const tree = this.subscription.tree.value;
      if (unsaved.value.length > 0 || tree?.chapter !== this.id || tree.revision < this.#saved)
        return;
      this.#seen = tree.revision;
      untracked(() => this.adopt(tree, false));
    });
    const stopShowing = effect(() => {
      const path = movesTo(this.current.value);
      const isShared = this.subscription.outline.value?.card.visibility !== "private";
      if (!isShared || !isOnline.value || `${path}` === this.#shown) return;
      const timer = setTimeout(() => this.#showToFollowers(path), steppingPauseMs);
      return () => clearTimeout(timer);
    });
    return () => {
      stopAdopting();
      stopShowing();
    };
  }

  override get sketch(): Sketch {
    const node = this.current.value;
    const { shapes, onChange, isKept } = super.sketch;
    const save = (drawn: Shape[]): void => {
      this.#edit(node, {
        action: "draw",
        add: without(drawn, shapes),
        remove: without(shapes, drawn),
      });
      onChange(drawn);
    };
    return { shapes, onChange: save, isKept };
  }

  override play(moves: PlayedMove[], from?: TreeNode): void {
    super.play(moves, from);
    const node = this.current.value;
    if (!node.isRecorded) this.#edit(node, { action: "play" });
  }

  /** The current move, with all that follows it. */
  override get deletable(): MoveNode | undefined {
    const node = this.current.value;
    return node instanceof MoveNode ? node : undefined;
  }

  override delete(): void {
    if (this.deletable) this.#edit(this.deletable, { action: "cut" });
    super.delete();
  }

  promote(): void {
    const node = this.current.value;
    this.#edit(node, { action: "promote" });
    for (const step of pathTo(node)) {
      const { children } = step.parent;
      children.unshift(...children.splice(children.indexOf(step), 1));
    }
    this.growth.value++;
  }

  mark(node: TreeNode, text: string): void {
    this.#edit(node, { action: "mark", text });
    node.mark.value = text;
  }

  comment(node: TreeNode, text: string): void {
    // The box has not shown what another tab has written since a refusal, so that must be kept.
    const was = this.refusedComments.value.get(node)?.was ?? node.comment.value;
    this.#keepRefused(node, undefined);
    if (this.#typing?.node === node && !this.#typing.edit.wasSent) {
      this.#typing.change.text = text;
      sendAfter(typingPauseMs);
    } else {
      const change: Change = { action: "comment", text, was };
      const edit = this.#edit(node, change, typingPauseMs);
      this.#typing = { node, change, edit };
    }
    node.comment.value = text;
  }

  #edit(node: TreeNode, change: Change, pauseMs = 0): Edit {
    const place = { study: this.subscription.study, chapter: this.id, path: movesTo(node) };
    const edit: Edit = {
      fields: () => ({ ...place, ...change, revision: this.#seen }),
      onReply: (reply) => {
        if (change.action === "comment") {
          const { was } = this.refusedComments.value.get(node) ?? change;
          const refused = { text: node.comment.value, was };
          this.#keepRefused(node, reply.type === "error" ? refused : undefined);
        }
        if (reply.type === "error") {
          this.refusal.value = reply;
          return;
        }
        if (reply.revision === this.#seen + 1) this.#seen = reply.revision;
        this.#saved = reply.revision;
      },
    };
    this.refusal.value = null;
    this.#typing = null;
    queue(edit, pauseMs);
    return edit;
  }

  #keepRefused(node: TreeNode, comment: RefusedComment | undefined): void {
    const all = this.refusedComments.value;
    if (all.get(node) !== comment) this.refusedComments.value = new Map(all).set(node, comment);
  }

  async #showToFollowers(path: string[]): Promise<void> {
    const { study } = this.subscription;
    this.#shown = `${path}`;
    const reply = await request("show_position", { study, chapter: this.id, path });
    if (reply.type === "error") this.#shown = null;
  }
}
