import type { VNode } from "preact";
import type { Leg, Tournament } from "../net/protocol.ts";
import { variantOf } from "../net/session.ts";
import { formatPoints } from "../tournaments/labels.ts";
import { say } from "../words/say.ts";
import { PagedRows } from "./paging.tsx";

function scoreOf({ points }: Leg): string {
  return points ? points.map(formatPoints).join("–") : "·";
}

/** The present round: who sits where at real boards, or its results while the next is awaited. */
export function Pairings({ tournament }: { tournament: Tournament }): VNode {
  const names = new Map(tournament.standings.map(({ player }) => [player.id, player.name]));
  const round = tournament.pairings.filter((pairing) => pairing.round === tournament.round);
  const meetings = round.filter(({ legs }) => legs.length > 0);
  const byes = round.filter(({ legs }) => legs.length === 0);
  const side = variantOf(tournament)?.sides[0];
  return (
    <div class="wall-panel card">
      <div class="wall-panel-head">
        <h2>{say("web.wall.pairings")}</h2>
        {side && <p>{say("web.wall.first_side", { side })}</p>}
      </div>
      <PagedRows>
        <ol class="wall-pairings">
          {[...meetings, ...byes].map(({ number, players: [first = "", second], legs }, n) => (
            <li key={number}>
              <span>{second && n + 1}</span>
              <bdi>{names.get(first)}</bdi>
              {[0, 1].map((leg) => (
                <b key={leg}>{legs[leg] && scoreOf(legs[leg])}</b>
              ))}
              {second ? <bdi>{names.get(second)}</bdi> : <i>{say("web.wall.bye")}</i>}
            </li>
          ))}
        </ol>
      </PagedRows>
    </div>
  );
}
