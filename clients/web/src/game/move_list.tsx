import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PlayedMove } from "../net/protocol.ts";
import { IconButton } from "../shell/icons.tsx";
import { describeMove } from "./narration.ts";
import type { Review } from "./use_review.ts";

type Entry = { played: PlayedMove; ply: number };

/** A row has a cell for each side. One stays empty where a side acts twice running. */
function rowsOf(history: PlayedMove[], firstSide: string): (Entry | undefined)[][] {
  const rows: (Entry | undefined)[][] = [];
  for (const [index, played] of history.entries()) {
    const entry = { played, ply: index + 1 };
    const row = rows.at(-1);
    if (played.side === firstSide) rows.push([entry, undefined]);
    else if (row && !row[1]) row[1] = entry;
    else rows.push([undefined, entry]);
  }
  return rows;
}

export function MoveList({
  history,
  firstSide,
  review,
}: {
  history: PlayedMove[];
  firstSide: string;
  review: Review;
}): VNode {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // Not scrollIntoView, which would also drag a phone's page away from the board.
    const current = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    list.current?.scrollTo(0, current ? current.offsetTop - list.current.clientHeight / 2 : 0);
  }, [review.ply]);

  const cell = (entry: Entry | undefined): VNode =>
    entry ? (
      <button
        type="button"
        aria-current={entry.ply === review.ply}
        title={describeMove(entry.played)}
        tabIndex={entry.ply === Math.max(review.ply, 1) ? 0 : -1}
        onClick={() => review.goTo(entry.ply)}
      >
        {entry.played.move}
        {entry.played.captures.length > 0 && <small> ×{entry.played.captures.join(" ")}</small>}
      </button>
    ) : (
      <span />
    );

  const { ply, goTo, isAtLatest } = review;
  return (
    <section class="card moves" aria-label="Moves">
      <div class="steps">
        <IconButton
          icon="first"
          label="First position"
          isIdle={ply === 0}
          onClick={() => goTo(0)}
        />
        <IconButton
          icon="back"
          label="Previous move"
          isIdle={ply === 0}
          onClick={() => goTo(ply - 1)}
        />
        <IconButton
          icon="forward"
          label="Next move"
          isIdle={isAtLatest}
          onClick={() => goTo(ply + 1)}
        />
        <IconButton
          icon="last"
          label="Latest move"
          isIdle={isAtLatest}
          onClick={() => goTo(Infinity)}
        />
      </div>
      {history.length === 0 ? (
        <p>No moves yet.</p>
      ) : (
        <ol ref={list}>
          {rowsOf(history, firstSide).map(([first, second]) => (
            <li key={(first ?? second)?.ply}>
              {cell(first)}
              {cell(second)}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
