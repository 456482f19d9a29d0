import type { VNode } from "preact";
import type { Variant } from "../net/protocol.ts";
import { describeClock } from "../shell/words.ts";
import type { Game } from "./feed.ts";

interface GameTitleProps {
  game: Game;
  variant: Variant;
  spectators: number | undefined;
}

export function GameTitle({ game, variant, spectators }: GameTitleProps): VNode {
  return (
    <div class="game-title">
      <h1>
        <bdi>{variant.name}</bdi>
      </h1>
      {game.custom && <span class="badge">Custom</span>}
      {game.imported && <span class="badge">Imported</span>}
      {game.clock && <span class="badge">{describeClock(game.clock)}</span>}
      {game.rated && <span class="badge">Rated</span>}
      <small>{spectators ? `${spectators} watching` : ""}</small>
    </div>
  );
}
