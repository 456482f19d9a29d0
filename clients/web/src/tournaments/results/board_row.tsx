import type { VNode } from "preact";
import { PieceIcon, soldierOf } from "../../board/pieces.tsx";
import type { Tournament } from "../../net/protocol.ts";
import { variantOf } from "../../net/session.ts";
import { say, sentences } from "../../words/say.ts";
import { formatPoints } from "../labels.ts";
import type { Board, Points } from "../pairings.ts";
import { gameUrl } from "./score.tsx";

export interface BoardProps {
  tournament: Tournament;
  board: Board;
}

/** "1–0" */
export const formatResult = (points: Points): string => points.map(formatPoints).join("–");

/** A player, with a piece of the side that they have. */
export function Seated({ tournament, board, seat }: BoardProps & { seat: 0 | 1 }): VNode {
  const variant = variantOf(tournament);
  const side = variant?.sides[seat];
  return (
    <span class={board.points?.[seat] === 1 ? "seated won" : "seated"}>
      {variant && side && <PieceIcon symbol={soldierOf(variant, side)} />}
      <bdi>{board.players[seat].name}</bdi>
    </span>
  );
}

export function BoardRow(props: BoardProps): VNode {
  const { leg, points } = props.board;
  const line = (
    <>
      <Seated {...props} seat={0} />{" "}
      <b class="result">
        {points ? formatResult(points) : leg.game ? say("web.tournaments.under_way") : "–"}
      </b>{" "}
      <Seated {...props} seat={1} />
    </>
  );
  if (!leg.game) return <div class="board-row">{line}</div>;
  return (
    <a class="board-row" href={gameUrl(leg.game)}>
      {line}
    </a>
  );
}

/** What its score alone does not tell. */
export function BoardNote({ tournament, board: { leg } }: BoardProps): VNode | null {
  const note = sentences(
    leg.forfeit && say("web.tournaments.forfeit"),
    tournament.over_the_board && !!leg.moves && say("web.tournaments.won_in", { moves: leg.moves }),
    leg.ruling && say("web.tournaments.ruling", { reason: leg.ruling }),
  );
  return note ? <small>{note}</small> : null;
}
