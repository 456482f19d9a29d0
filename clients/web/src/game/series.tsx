import type { VNode } from "preact";
import type { Seats, Series } from "../net/protocol.ts";

/** "0", "½", "2½" */
function formatScore(score: number): string {
  return score % 1 ? `${Math.floor(score) || ""}½` : `${score}`;
}

export function SeriesScore({ series, players }: { series: Series; players: Seats }): VNode {
  return (
    <div class="series">
      <small>Game {series.number}</small>
      {Object.entries(series.score).map(([side, score]) => (
        <span key={side}>
          <bdi>{players[side]?.name}</bdi> <b>{formatScore(score)}</b>
        </span>
      ))}
    </div>
  );
}
