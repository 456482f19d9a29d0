import type { VNode } from "preact";
import { PieceIcon, soldierOf } from "../board/pieces.tsx";
import { ClockFace } from "../clock/clock.tsx";
import { useVacationLeft } from "../clock/use_face.ts";
import type { Variant } from "../net/protocol.ts";
import { me } from "../net/session.ts";
import { PlayerName } from "../shell/player_name.tsx";
import { isInKiosk } from "../shell/router.ts";
import { sideName } from "../variants/names.ts";
import { say } from "../words/say.ts";
import type { Game } from "./feed.ts";
import type { Scene } from "./scene.ts";

interface SeatProps {
  game: Game;
  variant: Variant;
  scene: Scene;
  side: string;
  /** Unknown until the server says. */
  isOnline: boolean | undefined;
  place: "top" | "bottom";
}

function Tally({
  symbol,
  count,
  label,
}: {
  symbol: string;
  count: number;
  label: string;
}): VNode | null {
  if (count === 0) return null;
  return (
    <span class="tally">
      <span>
        <PieceIcon symbol={symbol} />
        {count}
      </span>{" "}
      <small>{label}</small>
    </span>
  );
}

function RatingChange({ change }: { change: number }): VNode {
  return (
    <span class={`rating-change ${change < 0 ? "loss" : "gain"}`}>
      {change < 0 ? "−" : "+"}
      {Math.abs(change)}
    </span>
  );
}

/** Two people at one device go by their sides, and a kiosk's visitor is not the player that it uses. */
function Occupant({ game, side }: Pick<SeatProps, "game" | "side">): VNode {
  const player = game.players[side];
  if (!player)
    return <i>{game.invited ? say("web.game.seat_reserved") : say("web.game.seat_empty")}</i>;
  if (game.local) return <bdi>{sideName(side)}</bdi>;
  if (!isInKiosk.value) return <PlayerName player={player} />;
  return <bdi>{player.computer ? say("web.kiosk.computer") : say("web.kiosk.you")}</bdi>;
}

export function Seat({ game, variant, scene, side, isOnline, place }: SeatProps): VNode {
  const player = game.players[side];
  const enemy = variant.sides.find((other) => other !== side) ?? "";
  const hasTurn = game.status === "playing" && game.turn === side;
  const isMine = player?.id === me.value?.id;
  const change = game.rating_change?.[side];
  const isOnVacation = useVacationLeft(game, side) > 0;
  const presence = isMine ? "you" : isOnVacation ? "vacation" : isOnline ? "online" : "away";
  const whereabouts = player?.computer ? hasTurn && "thinking" : !isInKiosk.value && presence;
  return (
    <section
      class={`player ${place}${hasTurn ? " has-turn" : ""}${player ? "" : " vacant"}`}
      aria-label={sideName(side)}
    >
      <PieceIcon symbol={soldierOf(variant, side)} />
      <span class="who">
        <span class="named">
          <Occupant game={game} side={side} />
          {change !== undefined && <RatingChange change={change} />}
        </span>
        {!game.local && (
          <small>
            {sideName(side)}
            {player && !game.imported && isOnline !== undefined && whereabouts && (
              <span class={`whereabouts ${whereabouts}`}>
                {" "}
                {say("web.game.whereabouts", { whereabouts })}
              </span>
            )}
          </small>
        )}
      </span>
      <Tally
        symbol={soldierOf(variant, side)}
        count={scene.hand[side] ?? 0}
        label={say("web.game.in_hand")}
      />
      <Tally
        symbol={soldierOf(variant, enemy)}
        count={scene.losses[enemy] ?? 0}
        label={say("web.game.captured")}
      />
      {game.clock && <ClockFace game={game} clock={game.clock} side={side} isMine={isMine} />}
    </section>
  );
}
