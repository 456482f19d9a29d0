import type { VNode } from "preact";
import type { PlayedMove } from "../net/protocol.ts";
import { say } from "../words/say.ts";
import { MoveButton, MoveRows } from "./move_rows.tsx";
import type { Stepping } from "./use_stepping.ts";

interface MoveListProps {
  history: PlayedMove[];
  firstSide: string;
  stepping: Stepping;
}

export function MoveList({ history, firstSide, stepping }: MoveListProps): VNode {
  return (
    <section class="card moves" aria-label={say("web.moves.title")}>
      <MoveRows
        entries={history.map((played, index) => ({ played, ply: index + 1 }))}
        firstSide={firstSide}
        current={stepping.ply}
        cell={({ played, ply }) => (
          <MoveButton
            played={played}
            isCurrent={ply === stepping.ply}
            isTabStop={ply === Math.max(stepping.ply, 1)}
            onClick={() => stepping.goTo(ply)}
          />
        )}
      />
    </section>
  );
}
