import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { describeMove } from "../game/narration.ts";
import type { PlayedMove } from "../net/protocol.ts";
import { say } from "../words/say.ts";

/** A move, and the number of moves up to and including it. */
export type Entry = { played: PlayedMove; ply: number };

/** A row has a cell for each side. One stays empty where a side acts twice running, or goes on. */
function rowsOf<E extends Entry>(entries: E[], firstSide: string): (E | undefined)[][] {
  const rows: (E | undefined)[][] = [];
  for (const entry of entries) {
    const row = rows.at(-1);
    if (entry.played.side === firstSide) rows.push([entry, undefined]);
    else if (row && !row[1]) row[1] = entry;
    else rows.push([undefined, entry]);
  }
  return rows;
}

interface MoveButtonProps {
  played: PlayedMove;
  isCurrent: boolean;
  /** Tab stops at one move of a list, and the arrow keys do the rest. */
  isTabStop: boolean;
  onClick(): void;
  /** A remark on the move. */
  children?: ComponentChildren;
}

export function MoveButton({
  played,
  isCurrent,
  isTabStop,
  onClick,
  children,
}: MoveButtonProps): VNode {
  return (
    <button
      type="button"
      class={played.continues ? "goes-on" : undefined}
      aria-current={isCurrent}
      title={describeMove(played)}
      tabIndex={isTabStop ? 0 : -1}
      onClick={onClick}
    >
      {played.move}
      {children}
      {played.captures.length > 0 && <small> ×{played.captures.join(" ")}</small>}
    </button>
  );
}

interface MoveRowsProps<E> {
  entries: E[];
  firstSide: string;
  /** The current move is scrolled into view when this changes. */
  current: unknown;
  cell(entry: E): VNode;
  /** What goes above the first row. */
  head?: ComponentChildren;
  /** What goes beneath the row of this move. */
  aside?(entry: E): ComponentChildren;
}

export function MoveRows<E extends Entry>({
  entries,
  firstSide,
  current,
  cell,
  head,
  aside,
}: MoveRowsProps<E>): VNode {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // Not scrollIntoView, which would also drag a phone's page away from the board.
    const button = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    const middle = button ? button.offsetTop + button.offsetHeight / 2 : 0;
    list.current?.scrollTo(0, middle - list.current.clientHeight / 2);
  }, [current]);

  const numbered = (entry: E | undefined): VNode => (
    <>
      <small>{entry?.ply}</small>
      {entry ? cell(entry) : <span />}
    </>
  );

  if (entries.length === 0 && !head) return <p>{say("web.moves.none")}</p>;
  return (
    <ol ref={list}>
      {head && <li>{head}</li>}
      {rowsOf(entries, firstSide).map(([first, second]) => (
        <li key={(first ?? second)?.ply}>
          {numbered(first)}
          {numbered(second)}
          {first && aside?.(first)}
          {second && aside?.(second)}
        </li>
      ))}
    </ol>
  );
}
