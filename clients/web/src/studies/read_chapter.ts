import { effect, untracked } from "@preact/signals";
import type { MoveNode, TreeNode } from "../analysis/tree.ts";
import type { ChapterTree } from "../net/protocol.ts";
import { Chapter } from "./chapter.ts";
import type { Subscription } from "./subscription.ts";

/** A chapter as anyone but its author has it. What they try on its board is theirs alone. */
export class ReadChapter extends Chapter {
  #adopted: ChapterTree | null = null;

  constructor(
    readonly subscription: Subscription,
    tree: ChapterTree,
  ) {
    super(tree);
    untracked(() => this.#catchUp());
  }

  keepInStep(): () => void {
    return effect(() => this.#catchUp());
  }

  /** Moves tried after the chapter's last are a variation. */
  override get mainLine(): MoveNode[] {
    const line = super.mainLine;
    return line[0]?.isRecorded ? line.filter(({ isRecorded }) => isRecorded) : line;
  }

  override get deletable(): MoveNode | undefined {
    const node = super.deletable;
    return node?.isRecorded ? undefined : node;
  }

  /** Any step of the reader's own leaves the author behind. */
  override show(node: TreeNode): void {
    if (node !== this.current.peek()) this.subscription.isFollowing.value = false;
    super.show(node);
  }

  #catchUp(): void {
    const { tree, outline, isFollowing } = this.subscription;
    const stored = tree.value;
    const showing = isFollowing.value ? outline.value?.showing : undefined;
    untracked(() => {
      if (stored?.chapter !== this.id) return;
      if (stored !== this.#adopted) this.adopt(stored, true);
      this.#adopted = stored;
      if (showing?.chapter === this.id) this.goTo(showing.path);
      if (showing) this.subscription.turnTo(showing.chapter);
    });
  }
}
