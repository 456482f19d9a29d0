import type { VNode } from "preact";
import type { Tournament } from "../net/protocol.ts";
import { me } from "../net/session.ts";
import { Podium } from "../wall/podium.tsx";
import { say } from "../words/say.ts";
import "./outcome.css";

export function Outcome({ tournament }: { tournament: Tournament }): VNode {
  const { standings } = tournament;
  const own = standings.find(({ player }) => player.id === me.value?.id);
  return (
    <div class="tournament-outcome card">
      <Podium tournament={tournament} />
      {own && <p>{say("web.tournaments.own_place", { place: own.rank, of: standings.length })}</p>}
    </div>
  );
}
