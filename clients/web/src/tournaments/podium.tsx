import type { VNode } from "preact";
import type { Placing, Tournament } from "../net/protocol.ts";
import { me } from "../net/session.ts";
import { Icon } from "../shell/icons.tsx";
import { say } from "../words/say.ts";

const places = [1, 2, 3];

function Step({ place, sharers }: { place: number; sharers: Placing[] }): VNode | null {
  if (sharers.length === 0) return null;
  return (
    <li class={`place-${place}`}>
      {place === 1 && <Icon name="cup" />}
      {sharers.map(({ player }) => (
        <bdi key={player.id}>{player.name}</bdi>
      ))}
      <b>{say("web.tournaments.place", { place })}</b>
    </li>
  );
}

export function Podium({ tournament: { standings } }: { tournament: Tournament }): VNode {
  const own = standings.find(({ player }) => player.id === me.value?.id);
  return (
    <section class="podium card" aria-label={say("web.tournaments.podium")}>
      <ol>
        {places.map((place) => (
          <Step
            key={place}
            place={place}
            sharers={standings.filter(({ rank }) => rank === place)}
          />
        ))}
      </ol>
      {own && <p>{say("web.tournaments.own_place", { place: own.rank, of: standings.length })}</p>}
    </section>
  );
}
