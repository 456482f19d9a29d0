import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isMyMove, ownGames, refreshGames } from "../net/own_games.ts";
import { Icon } from "../shell/icons.tsx";
import { urlOf } from "../shell/router.ts";
import { say } from "../words/say.ts";
import type { Game } from "./feed.ts";

/** The way from a game that no longer needs the player to the most urgent that does. */
export function NextGame({ game }: { game: Game }): VNode | null {
  useEffect(() => void refreshGames(), [game.game]);
  const waiting = ownGames.value.filter((card) => card.game !== game.game && isMyMove(card));
  if (!waiting[0]) return null;
  return (
    <a
      class={game.result ? "button next-game" : "button primary next-game"}
      href={urlOf(`game/${waiting[0].game}`)}
      aria-label={say("web.game.next_game_of", { games: waiting.length })}
    >
      {say("web.game.next_game")}
      <Icon name="forward" />
    </a>
  );
}
