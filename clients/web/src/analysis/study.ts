import { signal } from "@preact/signals";
import type { Sketch } from "../board/use_drawing.ts";
import type { Annotations, PlayedMove, RecordTag } from "../net/protocol.ts";
import type { Line } from "./address.ts";
import { addRecord } from "./recorded.ts";
import { endsAfter, grow, lineAfter, MoveNode, pathTo, TreeNode } from "./tree.ts";

/** A tree of moves, and the place in it that the board shows. */
export class Study {
  readonly root = new TreeNode(0);
  readonly current = signal(this.root);
  readonly tags: RecordTag[];
  readonly #gameLength: number;

  /** A game's moves are the main line for good. Without a game, the first moves tried are. */
  constructor(gameMoves: PlayedMove[], annotations?: Annotations) {
    addRecord(this.root, gameMoves, annotations);
    this.tags = annotations?.tags ?? [];
    this.#gameLength = gameMoves.length;
  }

  get mainLine(): MoveNode[] {
    return lineAfter(this.root).slice(0, this.#gameLength || undefined);
  }

  /** The moves to the current position, and on to the end of its line. */
  get line(): MoveNode[] {
    const node = this.current.value;
    return this.isInVariation ? [...pathTo(node), ...lineAfter(node)] : this.mainLine;
  }

  /** The last position of the main line on the way to the current one. */
  get fork(): TreeNode {
    const { mainLine } = this;
    const shared = pathTo(this.current.value).filter((node, index) => node === mainLine[index]);
    return shared.at(-1) ?? this.root;
  }

  get isInVariation(): boolean {
    return this.fork !== this.current.value;
  }

  /** The first move of the innermost variation that holds the current position. */
  get variationStart(): MoveNode | undefined {
    const offMainLine = pathTo(this.current.value).slice(this.fork.ply);
    return offMainLine.filter((node) => node !== node.parent.children[0]).at(-1) ?? offMainLine[0];
  }

  /** What Delete would remove, with all that follows it. That is nothing of the record's. */
  get deletable(): MoveNode | undefined {
    const node = this.current.value;
    const start =
      this.variationStart ??
      (this.#gameLength === 0 && node instanceof MoveNode ? node : undefined);
    return start && pathTo(node).find(({ ply, isRecorded }) => ply >= start.ply && !isRecorded);
  }

  /** The line shown and every line that has been tried, from where it leaves the game's own moves. */
  get linesTried(): Line[] {
    const gameMoves = this.mainLine.slice(0, this.#gameLength);
    const current = this.current.value;
    const shownEnd = lineAfter(current).at(-1) ?? current;
    return endsAfter(this.root).flatMap((end) => {
      const isShown = end === shownEnd && (this.#gameLength === 0 || this.isInVariation);
      if (end.isRecorded && !isShown) return [];
      const tried = pathTo(end).filter((node, index) => node !== gameMoves[index]);
      const ply = end.ply - tried.length;
      const moves = tried.map(({ played }) => played.move);
      return tried.length > 0 ? [{ ply, moves, at: isShown ? current.ply - ply : undefined }] : [];
    });
  }

  /** What is drawn on the current position. */
  get sketch(): Sketch {
    const { shapes } = this.current.value;
    const onChange: Sketch["onChange"] = (drawn) => {
      shapes.value = drawn;
    };
    return { shapes: shapes.value, onChange };
  }

  /** The position after so many of the game's own moves, or as many as it has. */
  gamePosition(ply: number): TreeNode {
    return this.mainLine[Math.min(ply, this.#gameLength) - 1] ?? this.root;
  }

  show(node: TreeNode): void {
    this.current.value = node;
  }

  /** Shows the position after so many moves of a line, or as many as it has. */
  showPly(ply: number, line = this.line): void {
    this.show(line[Math.min(ply, line.length) - 1] ?? this.root);
  }

  /** Shows another move that was tried in place of the current one. */
  showAlternative(offset: 1 | -1): void {
    const node = this.current.value;
    if (!(node instanceof MoveNode)) return;
    const { children } = node.parent;
    this.show(children.at((children.indexOf(node) + offset) % children.length) ?? node);
  }

  play(moves: PlayedMove[], from = this.current.value): void {
    this.show(grow(from, moves));
  }

  delete(): void {
    const node = this.deletable;
    if (!node) return;
    node.parent.children.splice(node.parent.children.indexOf(node), 1);
    this.show(node.parent);
  }
}
