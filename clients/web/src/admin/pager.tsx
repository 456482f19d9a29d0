import type { VNode } from "preact";
import { useState } from "preact/hooks";

export interface Paging {
  /** Where the page in view begins, unless it is the first. */
  cursor: string | undefined;
  turn(next: string): void;
  turnBack(): void;
}

/** The server's cursors lead only onwards, so the way back is kept. A new `list` starts afresh. */
export function usePaging(list = ""): Paging {
  const [trail, setTrail] = useState({ list, cursors: [] as string[] });
  if (trail.list !== list) setTrail({ list, cursors: [] });
  const cursors = trail.list === list ? trail.cursors : [];
  const show = (way: string[]): void => {
    setTrail({ list, cursors: way });
    scrollTo(0, 0);
  };
  return {
    cursor: cursors.at(-1),
    turn: (next) => show([...cursors, next]),
    turnBack: () => show(cursors.slice(0, -1)),
  };
}

interface PagerProps {
  paging: Paging;
  next: string | null;
  labels: [back: string, onward: string];
}

export function Pager({ paging, next, labels: [back, onward] }: PagerProps): VNode | null {
  if (!paging.cursor && !next) return null;
  return (
    <div class="buttons">
      {paging.cursor && (
        <button type="button" class="button" onClick={paging.turnBack}>
          {back}
        </button>
      )}
      {next && (
        <button type="button" class="button" onClick={() => paging.turn(next)}>
          {onward}
        </button>
      )}
    </div>
  );
}
