import type { VNode } from "preact";
import { PieceIcon, soldierOf } from "../board/pieces.tsx";
import { piecesLeft, type Scene } from "../game/scene.ts";
import type { Seats, Variant } from "../net/protocol.ts";
import { PlayerName } from "../shell/player_name.tsx";
import { capitalised, counted } from "../shell/words.ts";

interface SidesProps {
  variant: Variant;
  scene: Scene;
  turn: string | undefined;
  players: Seats | undefined;
}

/** Who has each side, what they have left, and whose move it is. */
export function Sides({ variant, scene, turn, players }: SidesProps): VNode {
  return (
    <ul class="sides" aria-label="Sides">
      {variant.sides.map((side) => {
        const [player, inHand] = [players?.[side], scene.hand[side]];
        return (
          <li key={side} class={side === turn ? "player has-turn" : "player"}>
            <PieceIcon symbol={soldierOf(variant, side)} />
            <span class="who">
              <span class="named">
                {player ? <PlayerName player={player} /> : <bdi>{capitalised(side)}</bdi>}
              </span>
              <small>
                {player && <span class="unseen">{side}, </span>}
                {inHand ? `${inHand} in hand` : counted(piecesLeft(variant, scene, side), "piece")}
                {side === turn && <span class="unseen">, to move</span>}
              </small>
            </span>
          </li>
        );
      })}
    </ul>
  );
}
