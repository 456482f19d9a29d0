import type { VNode } from "preact";
import { PieceIcon, soldierOf } from "../board/pieces.tsx";
import { formatTime } from "../clock/time.ts";
import { piecesLeft, type Scene } from "../game/scene.ts";
import type { Clock, Seats, Variant } from "../net/protocol.ts";
import { PlayerName } from "../shell/player_name.tsx";
import { sideName } from "../variants/names.ts";
import { rich, say } from "../words/say.ts";
import { unseen } from "../words/tags.tsx";
import "./sides.css";

interface SidesProps {
  variant: Variant;
  scene: Scene;
  turn: string | undefined;
  players: Seats | undefined;
  /** As the game left it. */
  clock: Clock | null | undefined;
}

/** Who has each side, what they have left, and whose move it is. */
export function Sides({ variant, scene, turn, players, clock }: SidesProps): VNode {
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
            {clock && (
              <span
                class="final-time"
                role="timer"
                aria-label={say("web.analysis.final_time", { side })}
              >
                {formatTime(clock.remaining_ms[side] ?? 0)}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
