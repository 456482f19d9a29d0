import type { VNode } from "preact";
import { PieceIcon, soldierOf } from "../board/pieces.tsx";
import { piecesLeft, type Scene } from "../game/scene.ts";
import type { Seats, Variant } from "../net/protocol.ts";
import { PlayerName } from "../shell/player_name.tsx";
import { sideName } from "../variants/names.ts";
import { rich, say } from "../words/say.ts";
import { unseen } from "../words/tags.tsx";

interface SidesProps {
  variant: Variant;
  scene: Scene;
  turn: string | undefined;
  players: Seats | undefined;
}

/** Who has each side, what they have left, and whose move it is. */
export function Sides({ variant, scene, turn, players }: SidesProps): VNode {
  return (
    <ul class="sides" aria-label={say("web.analysis.sides")}>
      {variant.sides.map((side) => {
        const [player, inHand] = [players?.[side], scene.hand[side]];
        return (
          <li key={side} class={side === turn ? "player has-turn" : "player"}>
            <PieceIcon symbol={soldierOf(variant, side)} />
            <span class="who">
              <span class="named">
                {player ? <PlayerName player={player} /> : <bdi>{sideName(side)}</bdi>}
              </span>
              <small>
                {rich(inHand ? "web.analysis.side_in_hand" : "web.analysis.side_pieces", {
                  side,
                  count: inHand || piecesLeft(variant, scene, side),
                  hasPlayer: Boolean(player),
                  hasTurn: side === turn,
                  unseen,
                })}
              </small>
            </span>
          </li>
        );
      })}
    </ul>
  );
}
