// What there is to do once a game is over.

import type { VNode } from "preact";
import { gameAnalysisUrl } from "../analysis/address.ts";
import { Onwards } from "../fixtures/fixture.tsx";
import type { Autoplay } from "../moves/use_autoplay.ts";
import type { Variant } from "../net/protocol.ts";
import { Icon } from "../shell/icons.tsx";
import { isInKiosk, urlOf } from "../shell/router.ts";
import { withAccount } from "../site/account_offer.tsx";
import { newGameUrl } from "../variants/address.ts";
import { say } from "../words/say.ts";
import type { Feed, Game } from "./feed.ts";

interface NextStepProps {
  feed: Feed;
  game: Game;
  variant: Variant;
  mySide: string | undefined;
  autoplay: Autoplay;
}

/** The one thing that stands beside the result. */
export function NextStep({ feed, game, variant, mySide, autoplay }: NextStepProps): VNode | null {
  const look = "button primary next-step";
  if (mySide && game.tournament) return <Onwards game={game.game} fixture={game.tournament} />;
  if (game.offers?.rematch) return null;
  if (game.rematch)
    return (
      <a class={look} href={urlOf(`game/${game.rematch}`)}>
        {say("web.game.go_to_rematch")}
      </a>
    );
  if (mySide && variant.sides.every((side) => game.players[side]))
    return (
      <button
        type="button"
        class={look}
        onClick={() => withAccount(() => feed.ask("offer", { what: "rematch" }))}
      >
        {game.local || isInKiosk.value ? say("web.game.play_again") : say("web.game.rematch")}
      </button>
    );
  if (game.ply === 0) return null;
  return (
    <button type="button" class={look} onClick={autoplay.toggle}>
      {autoplay.isPlaying ? say("web.game.pause") : say("web.game.replay")}
    </button>
  );
}

interface AfterwardsProps {
  game: Game;
  variant: Variant;
  /** Of the position on the board. */
  ply: number;
}

export function Afterwards({ game, variant, ply }: AfterwardsProps): VNode {
  return (
    <div class="actions">
      {game.ply > 0 && (
        <>
          <a class="button" href={gameAnalysisUrl(game.game, { ply, isReviewing: true })}>
            <Icon name="graph" />
            {say("web.review.start")}
          </a>
          <a class="button" href={gameAnalysisUrl(game.game, { ply })}>
            <Icon name="lens" />
            {say("web.game.analyse")}
          </a>
        </>
      )}
      <a class="button" href={newGameUrl(variant)}>
        {say("web.game.new_game")}
      </a>
    </div>
  );
}
