import type { VNode } from "preact";
import { PieceIcon, soldierOf } from "../board/pieces.tsx";
import type { Variant } from "../net/protocol.ts";
import { me } from "../net/session.ts";
import { capitalised } from "../shell/words.ts";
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

export function Seat({ game, variant, scene, side, isOnline, place }: SeatProps): VNode {
  const player = game.players[side];
  const enemy = variant.sides.find((other) => other !== side) ?? "";
  const hasTurn = game.status === "playing" && game.turn === side;
  const whereabouts = player?.id === me.value?.id ? "you" : isOnline ? "online" : "away";
  return (
    <section
      class={`player ${place}${hasTurn ? " has-turn" : ""}${player ? "" : " vacant"}`}
      aria-label={capitalised(side)}
    >
      <PieceIcon symbol={soldierOf(variant, side)} />
      <span class="who">
        {player ? <bdi>{player.name}</bdi> : <i>Open seat</i>}
        <small>
          {capitalised(side)}
          {player && !game.imported && isOnline !== undefined && (
            <span class={`whereabouts ${whereabouts}`}> {whereabouts}</span>
          )}
        </small>
      </span>
      <Tally symbol={soldierOf(variant, side)} count={scene.hand[side] ?? 0} label="in hand" />
      <Tally symbol={soldierOf(variant, enemy)} count={scene.losses[enemy] ?? 0} label="captured" />
    </section>
  );
}
