import type { VNode } from "preact";
import type { Seats, Series } from "../net/protocol.ts";
import { PlayerLabel } from "../shell/player_name.tsx";
import { formatPoints } from "../tournaments/labels.ts";
import { say } from "../words/say.ts";

export function SeriesScore({ series, players }: { series: Series; players: Seats }): VNode {
  return (
    <div class="series">
      <small>{say("web.game.number_in_series", { number: series.number })}</small>
      {Object.entries(series.score).map(([side, score]) => (
        <span key={side}>
          {players[side] && <PlayerLabel player={{ ...players[side], rating: undefined }} />}{" "}
          <b>{formatPoints(score)}</b>
        </span>
      ))}
    </div>
  );
}
