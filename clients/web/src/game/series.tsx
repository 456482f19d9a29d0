import type { VNode } from "preact";
import type { Seats, Series } from "../net/protocol.ts";
import { PlayerLabel } from "../shell/player_name.tsx";
import { say } from "../words/say.ts";

/** "0", "½", "2½" */
function formatScore(score: number): string {
  return score % 1 ? `${Math.floor(score) || ""}½` : `${score}`;
}

export function SeriesScore({ series, players }: { series: Series; players: Seats }): VNode {
  return (
    <div class="series">
      <small>{say("web.game.number_in_series", { number: series.number })}</small>
      {Object.entries(series.score).map(([side, score]) => (
        <span key={side}>
          {players[side] && <PlayerLabel player={{ ...players[side], rating: undefined }} />}{" "}
          <b>{formatScore(score)}</b>
        </span>
      ))}
    </div>
  );
}
