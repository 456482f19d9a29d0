import type { VNode } from "preact";
import type { Placing, Tournament } from "../net/protocol.ts";
import { Icon } from "../shell/icons.tsx";
import { say } from "../words/say.ts";
import "./podium.css";

const places = [1, 2, 3];
/** The standings beside it have any more who share a place. */
const mostOnAStep = 3;

function Step({ place, rows }: { place: number; rows: Placing[] }): VNode | null {
  if (rows.length === 0) return null;
  return (
    <li class={`place-${place}`}>
      {place === 1 && <Icon name="cup" />}
      {rows.slice(0, mostOnAStep).map(({ player }) => (
        <bdi key={player.id}>{player.name}</bdi>
      ))}
      {rows.length > mostOnAStep && (
        <p>{say("web.wall.more", { count: rows.length - mostOnAStep })}</p>
      )}
      <b>{say("web.tournaments.place", { place })}</b>
    </li>
  );
}

export function Podium({ tournament }: { tournament: Tournament }): VNode {
  return (
    <ol class="wall-podium" aria-label={say("web.wall.podium")}>
      {places.map((place) => (
        <Step
          key={place}
          place={place}
          rows={tournament.standings.filter(({ rank }) => rank === place)}
        />
      ))}
    </ol>
  );
}
