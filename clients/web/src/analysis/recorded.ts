import type { Shape } from "../board/shapes.tsx";
import type { Annotations, PlayedMove } from "../net/protocol.ts";
import { grow, type TreeNode } from "./tree.ts";

/** Grows a game's moves from the root of a tree, with the variations and notes of its record. */
export function addRecord(root: TreeNode, moves: PlayedMove[], annotations?: Annotations): void {
  // Each line's positions, beginning with the one from which it leaves its parent.
  const lines: TreeNode[][] = [];
  const add = (from: TreeNode, line: PlayedMove[]): void => {
    const nodes = [from];
    for (const move of line) nodes.push(grow(nodes.at(-1) ?? from, [move]));
    for (const node of nodes) node.isRecorded = true;
    lines.push(nodes);
  };
  const find = (line: number, ply: number): TreeNode | undefined =>
    lines[line]?.[ply - (lines[line][0]?.ply ?? 0)];

  add(root, moves);
  for (const variation of annotations?.variations ?? [])
    add(find(variation.parent, variation.ply) ?? root, variation.moves);
  for (const { line, ply, comment, mark, shapes } of annotations?.notes ?? []) {
    const node = find(line, ply);
    if (!node) continue;
    // Two lines that begin alike share their first positions.
    node.comment.value = [node.comment.peek(), comment].filter(Boolean).join("\n");
    node.mark.value = node.mark.peek() || (mark ?? "");
    if (shapes) node.shapes.value = shapes as Shape[];
  }
}
