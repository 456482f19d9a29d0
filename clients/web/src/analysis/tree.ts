// The moves tried on the analysis board. Each node is a position, and its first child carries on
// its line.
import { type Signal, signal } from "@preact/signals";
import type { Shape } from "../board/shapes.tsx";
import type { Analysis, Evaluation, PlayedMove } from "../net/protocol.ts";

export type Facts = Omit<Analysis, "history" | "search">;

export class TreeNode {
  readonly children: MoveNode[] = [];
  /** What the server has said of this position. */
  readonly facts = signal<Facts | null>(null);
  readonly evaluation = signal<Evaluation | null>(null);
  /** What the record or the reader has drawn on it. */
  readonly shapes = signal<Shape[]>([]);
  /** Whether the game's record has it, in the main line or a variation. */
  isRecorded = false;
  /** What the record says of it, and writes after the move that led to it. */
  readonly comment = signal("");
  readonly mark = signal("");

  constructor(readonly ply: number) {}
}

export class MoveNode extends TreeNode {
  readonly #played: Signal<PlayedMove>;

  constructor(
    readonly parent: TreeNode,
    played: PlayedMove,
  ) {
    super(parent.ply + 1);
    this.#played = signal(played);
  }

  get played(): PlayedMove {
    return this.#played.value;
  }

  /** A move is shown at once, and gets its captures when the server names them. */
  confirm(played: PlayedMove): void {
    if (played.captures.length !== this.played.captures.length) this.#played.value = played;
  }
}

/** The moves that lead to a position. */
export function pathTo(node: TreeNode): MoveNode[] {
  const path: MoveNode[] = [];
  for (let at = node; at instanceof MoveNode; at = at.parent) path.push(at);
  return path.reverse();
}

export const movesTo = (node: TreeNode): string[] => pathTo(node).map(({ played }) => played.move);

/** A position and all that follow it. */
export function subtreeOf(node: TreeNode): TreeNode[] {
  const all = [node];
  for (const { children } of all) all.push(...children);
  return all;
}

/** The moves that follow a position in its own line. */
export function lineAfter(node: TreeNode): MoveNode[] {
  const line: MoveNode[] = [];
  for (let next = node.children[0]; next; next = next.children[0]) line.push(next);
  return line;
}

/** The last move of every line that follows a position, in the order that they are listed. */
export function endsAfter(node: TreeNode): MoveNode[] {
  return node.children.flatMap((child) => (child.children.length > 0 ? endsAfter(child) : [child]));
}

/** The position after some moves, which are added unless they have been tried before. */
export function grow(from: TreeNode, moves: PlayedMove[]): TreeNode {
  return moves.reduce((parent: TreeNode, played) => {
    const known = parent.children.find((child) => child.played.move === played.move);
    const child = known ?? new MoveNode(parent, played);
    if (!known) parent.children.push(child);
    return child;
  }, from);
}
