import { batch, signal } from "@preact/signals";
import { Study } from "../analysis/study.ts";
import { grow, type MoveNode, pathTo, type TreeNode } from "../analysis/tree.ts";
import type { Shape } from "../board/shapes.tsx";
import type { Sketch } from "../board/use_drawing.ts";
import type { ChapterTree } from "../net/protocol.ts";

/** A tree of moves that the server keeps. */
export abstract class Chapter extends Study {
  readonly id: string;
  /** Rises when moves come or go while the board stays where it is. */
  protected readonly growth = signal(0);

  constructor({ chapter, tags }: ChapterTree) {
    super([], { tags, variations: [], notes: [] });
    this.id = chapter;
  }

  /** Returns the function that stops it. */
  abstract keepInStep(): () => void;

  override get mainLine(): MoveNode[] {
    void this.growth.value; // whatever lists the moves is drawn again
    return super.mainLine;
  }

  override get sketch(): Sketch {
    return { ...super.sketch, isKept: true };
  }

  /** Shows as much of the line as the chapter has. */
  protected goTo(path: string[]): void {
    let node = this.root;
    for (const move of path) {
      const next = node.children.find(({ played }) => played.move === move);
      if (!next) break;
      node = next;
    }
    this.current.value = node;
  }

  /** Becomes the server's tree. With `keepsOwn`, moves that were only tried here stay. */
  protected adopt({ positions }: ChapterTree, keepsOwn: boolean): void {
    batch(() => {
      const byNumber = new Map<number | undefined, TreeNode>();
      const childrenOf = new Map<TreeNode, MoveNode[]>();
      for (const { number, parent, move, comment, mark, shapes } of positions) {
        const from = byNumber.get(parent) ?? this.root;
        const node = move ? grow(from, [move]) : this.root;
        if (move) {
          (node as MoveNode).confirm(move);
          childrenOf.get(from)?.push(node as MoveNode);
        }
        node.comment.value = comment ?? "";
        node.mark.value = mark ?? "";
        if (shapes || node.shapes.peek().length > 0) node.shapes.value = (shapes ?? []) as Shape[];
        node.isRecorded = true;
        byNumber.set(number, node);
        childrenOf.set(node, []);
      }
      for (const [{ children }, stored] of childrenOf) {
        const own = keepsOwn ? children.filter(({ isRecorded }) => !isRecorded) : [];
        children.splice(0, children.length, ...stored, ...own);
      }
      const cut = pathTo(this.current.peek()).find((node) => !node.parent.children.includes(node));
      if (cut) this.current.value = cut.parent;
      this.growth.value = this.growth.peek() + 1;
    });
  }
}
