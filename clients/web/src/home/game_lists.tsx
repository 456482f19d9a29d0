import type { VNode } from "preact";
import { Picture } from "../board/picture.tsx";
import { PieceIcon, soldierOf } from "../board/pieces.tsx";
import { endsOf, parsePosition } from "../board/position.ts";
import type { GameCard } from "../net/protocol.ts";
import { me, variantOf } from "../net/session.ts";
import { urlOf } from "../shell/router.ts";

function captionOf({ status, board, players }: GameCard): { text: string; isCall: boolean } {
  if (status === "waiting") return { text: "Waiting for an opponent", isCall: false };
  const isCall = board !== undefined && players[board.turn]?.id === me.value?.id;
  return { text: isCall ? "Your move" : `Move ${(board?.ply ?? 0) + 1}`, isCall };
}

function SmallBoard({ card }: { card: GameCard }): VNode | null {
  const variant = variantOf(card);
  const { board, players } = card;
  if (!variant || !board) return null;
  const motion = board.last ? { key: `${board.ply}`, ...endsOf(board.last.move) } : undefined;
  const { text, isCall } = captionOf(card);
  return (
    <li>
      <a class="small-board" href={urlOf(`game/${card.game}`)}>
        <Picture
          variant={variant}
          pieces={parsePosition(board.position)}
          lastMove={board.last?.move}
          motion={motion}
        />
        {variant.sides.map(
          (side) =>
            players[side] && (
              <span key={side} class="seat">
                <PieceIcon symbol={soldierOf(variant, side)} />
                <bdi>{players[side].name}</bdi>
              </span>
            ),
        )}
        <small class={isCall ? "call" : undefined}>
          <span class="unseen">{variant.name}, </span>
          {text}
        </small>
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
  if (!variant || !openSide) return null;
  return (
    <li>
      <a href={urlOf(`game/${card.game}`)}>
        <PieceIcon symbol={soldierOf(variant, openSide)} />
        <span>
          <bdi>{Object.values(card.players).find(Boolean)?.name}</bdi>
          <small>
            {card.custom && "Custom: "}
            {variant.name} · you play {openSide}
          </small>
        </span>
        <span class="button">Open</span>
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
