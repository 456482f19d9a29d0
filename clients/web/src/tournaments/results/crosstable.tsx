// A row for each player. A round robin has a column for each opponent, and a Swiss for each round.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Pairing, Tournament } from "../../net/protocol.ts";
import { me } from "../../net/session.ts";
import { say } from "../../words/say.ts";
import { formatPoints } from "../labels.ts";
import { countTo, isBye, opponentOf, type Roster, rosterOf } from "../pairings.ts";
import { type Table, tablesOf } from "../tables.ts";
import { Scores } from "./score.tsx";
import { Scroller } from "./scroller.tsx";
import "./crosstable.css";

/** With one's own. All 200 rows of a Swiss are slow to draw again every second. */
const rowsAtFirst = 40;

interface Column {
  key: string | number;
  head: ComponentChildren;
  /** Given a player and their pairings. */
  cell(id: string, own: Pairing[]): VNode;
}

function opponentColumns({ rows }: Table, roster: Roster): Column[] {
  return rows.map(({ player: rival }) => ({
    key: rival.id,
    head: <bdi title={rival.name}>{rival.name}</bdi>,
    cell: (id, own) => {
      const pairing = own.find((one) => opponentOf(one, id) === rival.id);
      return (
        <td key={rival.id} class={id === rival.id ? "self" : undefined}>
          {pairing && <Scores pairing={pairing} id={id} roster={roster} />}
        </td>
      );
    },
  }));
}

function Meeting({ pairing, id, roster }: { pairing: Pairing; id: string; roster: Roster }): VNode {
  if (isBye(pairing)) return <small>{say("web.tournaments.bye")}</small>;
  return (
    <>
      <bdi>{roster(opponentOf(pairing, id)).name}</bdi>
      <Scores pairing={pairing} id={id} roster={roster} />
    </>
  );
}

function roundColumns(rounds: number, roster: Roster): Column[] {
  return countTo(rounds).map((round) => ({
    key: round,
    head: say("web.tournaments.round", { round }),
    cell: (id, own) => {
      const pairing = own.find((one) => one.round === round);
      return (
        <td key={round}>{pairing && <Meeting pairing={pairing} id={id} roster={roster} />}</td>
      );
    },
  }));
}

function byPlayer(pairings: Pairing[]): Map<string, Pairing[]> {
  const own = new Map<string, Pairing[]>();
  for (const pairing of pairings)
    for (const id of pairing.players) own.set(id, [...(own.get(id) ?? []), pairing]);
  return own;
}

function Grid({ table, columns }: { table: Table; columns: Column[] }): VNode {
  const [areAllShown, setAllShown] = useState(false);
  const pairings = byPlayer(table.pairings);
  const rows = table.rows.filter(
    ({ player }, n) => areAllShown || n < rowsAtFirst || player.id === me.value?.id,
  );
  return (
    <Scroller label={table.name ?? say("web.tournaments.crosstable")} startAt=".own th">
      <table class="crosstable">
        <thead>
          <tr>
            <th scope="col">{table.name ? <b>{table.name}</b> : say("web.tournaments.player")}</th>
            <th scope="col">{say("web.tournaments.points")}</th>
            {columns.map(({ key, head }) => (
              <th key={key} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ rank, player: { id, name }, points }) => (
            <tr key={id} class={id === me.value?.id ? "own" : undefined}>
              <th scope="row">
                <span>
                  <small>{rank}</small> <bdi title={name}>{name}</bdi>
                </span>
              </th>
              <td class="points">{formatPoints(points)}</td>
              {columns.map(({ cell }) => cell(id, pairings.get(id) ?? []))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length < table.rows.length && (
        <button type="button" class="link" onClick={() => setAllShown(true)}>
          {say("web.tournaments.show_all", { players: table.rows.length })}
        </button>
      )}
    </Scroller>
  );
}

export function Crosstables({ tournament }: { tournament: Tournament }): VNode {
  const roster = rosterOf(tournament);
  const columnsOf = (table: Table): Column[] =>
    tournament.format === "swiss"
      ? roundColumns(tournament.round, roster)
      : opponentColumns(table, roster);
  return (
    <>
      {tablesOf(tournament).map((table) => (
        <Grid key={table.name} table={table} columns={columnsOf(table)} />
      ))}
    </>
  );
}
