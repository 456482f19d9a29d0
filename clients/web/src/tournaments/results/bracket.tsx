import type { VNode } from "preact";
import type { Pairing, Tournament } from "../../net/protocol.ts";
import { me } from "../../net/session.ts";
import { say } from "../../words/say.ts";
import { roundName } from "../labels.ts";
import { countTo, isBye, isOwn, type Roster, rosterOf } from "../pairings.ts";
import { Scores } from "./score.tsx";
import { Scroller } from "./scroller.tsx";
import "./bracket.css";

/** Why a match went as it did, where its points do not show that. */
export function explainMatch({ winner, won_by }: Pairing, roster: Roster): string | undefined {
  if (!won_by || won_by === "points" || won_by === "bye") return undefined;
  return say("web.tournaments.goes_on", { by: won_by, name: roster(winner).name });
}

interface MatchProps {
  /** Its pairing, and then any decider. There is none until its round is paired. */
  pairings: Pairing[];
  /** The winners of the two matches that lead to it, as far as they are known. */
  awaited: (string | undefined)[];
  roster: Roster;
}

function Contender({ id, pairings, roster }: MatchProps & { id: string | undefined }): VNode {
  if (!id)
    return (
      <div class="contender">
        <small>{pairings.some(isBye) ? say("web.tournaments.bye") : "–"}</small>
      </div>
    );
  const { name } = roster(id);
  const hasWon = pairings.at(-1)?.winner === id;
  return (
    <div class={id === me.value?.id ? "contender own" : "contender"}>
      <bdi title={name}>{hasWon ? <strong>{name}</strong> : name}</bdi>
      {pairings.map((pairing) => (
        <Scores key={pairing.number} pairing={pairing} id={id} roster={roster} />
      ))}
    </div>
  );
}

function Match(props: MatchProps): VNode {
  const { pairings, awaited, roster } = props;
  const [first, second] = pairings[0]?.players ?? awaited;
  const last = pairings.at(-1);
  const note =
    last && (explainMatch(last, roster) ?? (last.decider && say("web.tournaments.decider")));
  return (
    <li>
      <div class="match">
        <Contender {...props} id={first} />
        <Contender {...props} id={second} />
        {note && <small>{note}</small>}
      </div>
    </li>
  );
}

export function Bracket({ tournament }: { tournament: Tournament }): VNode {
  const roster = rosterOf(tournament);
  const rounds = tournament.rounds ?? tournament.round;
  const matchAt = (round: number, slot: number): Pairing[] =>
    tournament.pairings.filter((one) => one.round === round && (one.slot ?? 0) === slot);
  const awaitedAt = (round: number, slot: number): (string | undefined)[] =>
    [2 * slot, 2 * slot + 1].map((earlier) => matchAt(round - 1, earlier).at(-1)?.winner);
  const own = tournament.pairings.filter(isOwn).at(-1);
  const startAt = `[data-round="${own?.round ?? tournament.round}"] ${own ? ".own" : ".match"}`;
  return (
    <Scroller label={say("web.tournaments.bracket")} startAt={startAt}>
      <div class="bracket">
        {countTo(rounds).map((round) => (
          <div key={round} data-round={round}>
            <h2>{roundName(tournament, round)}</h2>
            <ol>
              {Array.from({ length: 2 ** (rounds - round) }, (_, slot) => (
                <Match
                  key={slot}
                  pairings={matchAt(round, slot)}
                  awaited={awaitedAt(round, slot)}
                  roster={roster}
                />
              ))}
            </ol>
          </div>
        ))}
      </div>
    </Scroller>
  );
}
