import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { LiveBoard } from "./live_board.tsx";
import { PageNumber, usePage } from "./paging.tsx";
import { type Size, useSize } from "./use_size.ts";

const mostWatched = 12;
const periodMs = 20_000;
/** Below this many pixels a name and a clock no longer fit beside each other. */
const narrowestBoard = 150;
/** A place in the grid, in widths of its board: with the gap, and with the two seats as well. */
const cell = { width: 1.08, height: 1.34 };

/** The grid in which `count` boards are widest. */
function gridFor(count: number, room: Size): { columns: number; width: number } {
  const grids = Array.from({ length: count }, (_, n) => {
    const [columns, rows] = [n + 1, Math.ceil(count / (n + 1))];
    const width = Math.min(room.width / columns / cell.width, room.height / rows / cell.height);
    return { columns, width: Math.floor(width) };
  });
  return grids.reduce((best, grid) => (grid.width > best.width ? grid : best));
}

function capacityOf(room: Size): number {
  let count = mostWatched;
  while (count > 1 && gridFor(count, room).width < narrowestBoard) count--;
  return count;
}

/** At least one game. More than fit are shared evenly among pages, and only one page is watched. */
export function Boards({ games }: { games: string[] }): VNode {
  const element = useRef<HTMLDivElement>(null);
  const room = useSize(element);
  const pages = Math.ceil(games.length / capacityOf(room));
  const page = usePage(pages, periodMs);
  const startOf = (number: number): number => Math.ceil((number * games.length) / pages);
  const { columns, width } = gridFor(startOf(1), room);
  return (
    <>
      <div ref={element} class="wall-room">
        <ul class="wall-boards" style={{ "--columns": columns, "--board": `${width}px` }}>
          {width > 0 &&
            games
              .slice(startOf(page), startOf(page + 1))
              .map((id) => <LiveBoard key={id} id={id} />)}
        </ul>
      </div>
      <PageNumber page={page} pages={pages} />
    </>
  );
}
