// What an entrant is to do now.
import type { VNode } from "preact";
import { isMyMove, ownGames } from "../net/own_games.ts";
import type { Pairing, Tournament } from "../net/protocol.ts";
import { variantOf } from "../net/session.ts";
import { PlayerLabel } from "../shell/player_name.tsx";
import { say } from "../words/say.ts";
import { type Board, boardsOf, isBye, isUnfinished, opponentOf, rosterOf } from "./pairings.ts";
import { gameUrl } from "./results/score.tsx";

interface OwnProps {
  tournament: Tournament;
  id: string;
}

/** A correspondence round robin starts dozens at once, and the home page has them all. */
const mostShown = 4;

const awaitsMove = ({ leg }: Board): boolean =>
  ownGames.value.some((card) => card.game === leg.game && isMyMove(card));

function OwnGame({ tournament, id, board }: OwnProps & { board: Board }): VNode {
  const { pairing, index, leg, players } = board;
  const seat = players[0].id === id ? 0 : 1;
  const side = variantOf(tournament)?.sides[seat] ?? "";
  return (
    <li>
      <div>
        <PlayerLabel player={players[seat === 0 ? 1 : 0]} />
        <small>
          {say("web.tournaments.own_game", { round: pairing.round, game: index + 1, side })}
        </small>
      </div>
      {leg.game && (
        <a class="button primary" href={gameUrl(leg.game)}>
          {say(awaitsMove(board) ? "web.game.your_move" : "web.tournaments.go_to_game")}
        </a>
      )}
    </li>
  );
}

export function isKnockedOut({ pairings }: Tournament, id: string): boolean {
  return pairings.some(
    (pairing) =>
      pairing.players.includes(id) &&
      !!pairing.winner &&
      pairing.winner === opponentOf(pairing, id),
  );
}

function describeWait({ tournament, id }: OwnProps, latest: Pairing | undefined): string {
  if (isKnockedOut(tournament, id)) return say("web.tournaments.knocked_out");
  if (latest && isBye(latest) && latest.round === tournament.round)
    return say("web.tournaments.own_bye");
  const isFinal = tournament.tables?.some(({ group }) => group === 0);
  const isDone = tournament.round === tournament.rounds || (isFinal && !!latest?.group);
  return say(isDone ? "web.tournaments.own_games_over" : "web.tournaments.awaiting_round");
}

export function OwnGames(props: OwnProps): VNode {
  const { tournament, id } = props;
  const roster = rosterOf(tournament);
  const own = tournament.pairings.filter(({ players }) => players.includes(id));
  const boards = own
    .filter(isUnfinished)
    .flatMap((pairing) => boardsOf(pairing, roster))
    .filter(({ points }) => !points)
    .sort((one, other) => Number(awaitsMove(other)) - Number(awaitsMove(one)));
  if (boards.length === 0) return <p>{describeWait(props, own.at(-1))}</p>;
  return (
    <>
      <ul class="own-boards">
        {boards.slice(0, mostShown).map((board) => (
          <OwnGame key={`${board.pairing.number} ${board.index}`} {...props} board={board} />
        ))}
      </ul>
      {boards.length > mostShown && (
        <small>{say("web.tournaments.more_games", { games: boards.length - mostShown })}</small>
      )}
    </>
  );
}
