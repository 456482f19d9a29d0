import type { VNode } from "preact";
import type { Leg, Pairing } from "../../net/protocol.ts";
import { urlOf } from "../../shell/router.ts";
import { say } from "../../words/say.ts";
import { formatPoints } from "../labels.ts";
import { opponentOf, pointsOf, type Roster } from "../pairings.ts";

export const gameUrl = (game: string): string => urlOf(`game/${game}`);

interface ScoresProps {
  pairing: Pairing;
  /** Whose they are. */
  id: string;
  roster: Roster;
}

function outcomeOf(points: number | undefined): string {
  if (points === undefined) return "playing";
  return points === 1 ? "won" : points === 0 ? "lost" : "drew";
}

function Score({ pairing, id, roster, leg }: ScoresProps & { leg: Leg }): VNode {
  const points = pointsOf(pairing, leg, id);
  if (points === undefined && !leg.game) return <span class="leg">·</span>;
  const outcome = outcomeOf(points);
  const how = leg.ruling ? "ruling" : leg.forfeit ? "forfeit" : "play";
  const figure = points === undefined ? "●" : formatPoints(points);
  const mark = how === "play" ? "" : say("web.tournaments.mark", { how });
  const text = (
    <>
      {figure}
      {mark && <sup>{mark}</sup>}
    </>
  );
  if (!leg.game) return <span class={`leg ${outcome}`}>{text}</span>;
  const [name, rival] = [roster(id).name, roster(opponentOf(pairing, id)).name];
  const label = say("web.tournaments.score", { shown: figure + mark, outcome, how, name, rival });
  return (
    <a class={`leg ${outcome}`} href={gameUrl(leg.game)} aria-label={label} title={label}>
      {text}
    </a>
  );
}

/** What one player scored in a pairing's games, each of which is a link once it has started. */
export function Scores(props: ScoresProps): VNode {
  return (
    <span class="scores">
      {props.pairing.legs.map((leg, index) => (
        <Score key={index} {...props} leg={leg} />
      ))}
    </span>
  );
}
