import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Placing, TieBreak, Tournament } from "../net/protocol.ts";
import { me } from "../net/session.ts";
import { PlayerLabel, PlayerName } from "../shell/player_name.tsx";
import { say } from "../words/say.ts";
import { formatPoints } from "./labels.ts";
import { type Table, tablesOf } from "./tables.ts";
import "./standings.css";

interface StandingsProps {
  tournament: Tournament;
  /** Only places, names and points, with no links and nothing to press. */
  compact?: boolean;
}

function explain({ by, own, next }: TieBreak, name: string, rival: string): string {
  return next === null
    ? say("web.tournaments.only_one_won", { name, rival })
    : say("web.tournaments.tie_break", { by, name, rival, own, next });
}

function Entrant({ tournament, compact, row }: StandingsProps & { row: Placing }): VNode {
  const { player, withdrawn, advances } = row;
  return (
    <div class="entrant">
      {compact || tournament.over_the_board ? (
        <PlayerLabel player={compact ? { ...player, rating: undefined } : player} />
      ) : (
        <PlayerName player={player} />
      )}
      {withdrawn && <small>{say("web.tournaments.withdrawn", { why: withdrawn })}</small>}
      {advances && !compact && <small class="advances">{say("web.tournaments.advances")}</small>}
    </div>
  );
}

function Row(props: StandingsProps & { row: Placing; below?: Placing }): VNode {
  const { tournament, compact, row, below } = props;
  const [wish, setWish] = useState<boolean | null>(null);
  const { player, tie_break } = row;
  const isOwn = player.id === me.value?.id;
  const reason =
    !compact && tie_break && below && explain(tie_break, player.name, below.player.name);
  // A large table is full of ties, so only those that won something are explained unasked.
  const isExplained = wish ?? (tournament.status === "over" && (row.rank <= 3 || !!row.advances));
  const hasStarted = tournament.round > 0;
  return (
    <tbody class={`${isOwn ? "own" : ""} ${row.withdrawn ? "withdrawn" : ""}`}>
      <tr>
        <td>{row.rank}</td>
        <th scope="row">
          <Entrant {...props} />
        </th>
        {hasStarted && !compact && <td class="played">{row.played}</td>}
        {hasStarted && <td class="points">{formatPoints(row.points)}</td>}
        {hasStarted && !compact && (
          <td class="why">
            {reason && (
              <button
                type="button"
                class="link"
                aria-expanded={isExplained}
                aria-label={say("web.tournaments.why_ahead", { name: player.name })}
                onClick={() => setWish(!isExplained)}
              >
                {say("web.tournaments.why")}
              </button>
            )}
          </td>
        )}
      </tr>
      {reason && isExplained && (
        <tr class="tie-break">
          <td />
          <td colSpan={4}>{reason}</td>
        </tr>
      )}
    </tbody>
  );
}

function Placings({ table, ...props }: StandingsProps & { table: Table }): VNode {
  const hasStarted = props.tournament.round > 0;
  const isFull = hasStarted && !props.compact;
  return (
    <table class={hasStarted ? "placings started" : "placings"}>
      {table.name && <caption>{table.name}</caption>}
      <thead>
        <tr>
          <th scope="col">{say(hasStarted ? "web.tournaments.rank" : "web.tournaments.seed")}</th>
          <th scope="col">{say("web.tournaments.player")}</th>
          {isFull && (
            <th scope="col" class="played">
              {say("web.tournaments.games")}
            </th>
          )}
          {hasStarted && <th scope="col">{say("web.tournaments.points")}</th>}
          {isFull && <th scope="col">{say("web.tournaments.tie")}</th>}
        </tr>
      </thead>
      {table.rows.map((row, n) => (
        <Row key={row.player.id} {...props} row={row} below={table.rows[n + 1]} />
      ))}
    </table>
  );
}

/** Every table of a tournament. Before the start, its entrants. */
export function Standings(props: StandingsProps): VNode {
  return (
    <div class="tournament-standings">
      {tablesOf(props.tournament).map((table) => (
        <div key={table.name} class="card">
          <Placings {...props} table={table} />
        </div>
      ))}
    </div>
  );
}
