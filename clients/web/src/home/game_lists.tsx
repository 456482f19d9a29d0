import type { ComponentChildren, VNode } from "preact";
import { Picture } from "../board/picture.tsx";
import { PieceIcon, soldierOf } from "../board/pieces.tsx";
import { endsOf, parsePosition } from "../board/position.ts";
import { describeFixture } from "../fixtures/fixture.tsx";
import { describeTerms } from "../game/terms.ts";
import { isMyMove } from "../net/own_games.ts";
import type { GameCard } from "../net/protocol.ts";
import { variantOf } from "../net/session.ts";
import { PlayerLabel } from "../shell/player_name.tsx";
import { urlOf } from "../shell/router.ts";
import { variantLabel } from "../variants/names.ts";
import { rich, say } from "../words/say.ts";
import { StandingOffers, TimeLeft } from "./urgency.tsx";

function captionOf(card: GameCard): ComponentChildren {
  if (card.result)
    return say("web.home.result_by", {
      result: say("web.home.result", { winner: card.result.winner ?? "nobody" }),
      reason: card.result.reason,
    });
  if (card.status === "waiting")
    return card.invited
      ? rich("web.home.waiting_for", { player: <PlayerLabel player={card.invited} /> })
      : say("web.game.waiting");
  return isMyMove(card)
    ? say("web.game.your_move")
    : say("web.home.move_number", { number: card.board?.ply ?? 0 });
}

function SmallBoard({ card }: { card: GameCard }): VNode | null {
  const variant = variantOf(card);
  const { board, players } = card;
  if (!variant || !board) return null;
  const motion = board.last ? { key: `${board.ply}`, ...endsOf(board.last.move) } : undefined;
  return (
    <li>
      <a class="small-board" href={urlOf(`game/${card.game}`)}>
        <Picture
          variant={variant}
          pieces={parsePosition(board.position)}
          lastMove={board.last?.move}
          motion={motion}
        />
        {card.local && <span class="seat">{say("web.home.local")}</span>}
        {variant.sides.map(
          (side) =>
            !card.local &&
            players[side] && (
              <span key={side} class="seat">
                <PieceIcon symbol={soldierOf(variant, side)} />
                <PlayerLabel player={players[side]} />
              </span>
            ),
        )}
        {card.tournament && (
          <small>
            <bdi>{describeFixture(card.tournament)}</bdi>
          </small>
        )}
        <small>
          {card.clock || card.rated
            ? say("web.home.terms", { variant: variantLabel(card), terms: describeTerms(card) })
            : variantLabel(card)}
        </small>
        <small>
          <span class={isMyMove(card) ? "call" : undefined}>{captionOf(card)}</span>{" "}
          <TimeLeft card={card} />
        </small>
        <StandingOffers card={card} />
      </a>
    </li>
  );
}

export function SmallBoards({ cards }: { cards: GameCard[] }): VNode {
  return (
    <ul class="small-boards">
      {cards.map((card) => (
        <SmallBoard key={card.game} card={card} />
      ))}
    </ul>
  );
}

function Invitation({ card }: { card: GameCard }): VNode | null {
  const variant = variantOf(card);
  const openSide = variant?.sides.find((side) => !card.players[side]);
  const host = Object.values(card.players).find(Boolean);
  if (!variant || !openSide || !host) return null;
  const whereabouts = card.host_online ? "online" : "away";
  return (
    <li>
      <a href={urlOf(`game/${card.game}`)}>
        <PieceIcon symbol={soldierOf(variant, openSide)} />
        <span>
          <PlayerLabel player={host} />
          <span class={`whereabouts ${whereabouts}`}>
            {" "}
            {say("web.game.whereabouts", { whereabouts })}
          </span>
          <small>
            {say("web.home.invitation", {
              variant: variantLabel(card),
              terms: describeTerms(card),
              side: openSide,
            })}
          </small>
        </span>
        <span class="button">{say("web.home.open")}</span>
      </a>
    </li>
  );
}

export function Invitations({ cards }: { cards: GameCard[] }): VNode {
  return (
    <ul class="invitations card">
      {cards.map((card) => (
        <Invitation key={card.game} card={card} />
      ))}
    </ul>
  );
}
