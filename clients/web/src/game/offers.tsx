import type { VNode } from "preact";
import type { Proposal } from "../net/protocol.ts";
import { withAccount } from "../site/account_offer.tsx";
import { say } from "../words/say.ts";
import type { Feed, Game } from "./feed.ts";
import { describeOffer, standingOffers } from "./narration.ts";

interface OffersProps {
  feed: Feed;
  game: Game;
  mySide: string | undefined;
}

function Answers({ feed, what }: { feed: Feed; what: Proposal }): VNode {
  const agree = (): Promise<void> => feed.ask("accept", { what });
  return (
    <div class="buttons">
      <button
        type="button"
        class="button primary"
        aria-label={say("web.game.accept_offer", { what })}
        // The first half of a double tap may have been on a button that this one has replaced.
        onClick={({ detail }) => detail < 2 && (what === "rematch" ? withAccount(agree) : agree())}
      >
        {say("web.game.accept")}
      </button>
      <button
        type="button"
        class="button"
        aria-label={say("web.game.decline_offer", { what })}
        onClick={() => feed.ask("decline", { what })}
      >
        {say("web.game.decline")}
      </button>
    </div>
  );
}

function Claim({ feed }: { feed: Feed }): VNode {
  return (
    <div class="offer asks">
      <p role="alert">{say("web.game.opponent_left")}</p>
      <div class="buttons">
        <button
          type="button"
          class="button primary"
          onClick={() => feed.ask("claim", { what: "win" })}
        >
          {say("web.game.claim_win")}
        </button>
        <button type="button" class="button" onClick={() => feed.ask("claim", { what: "draw" })}>
          {say("web.game.claim_draw")}
        </button>
      </div>
    </div>
  );
}

/** What stands between the players, and the answers that are ours to give. */
export function Offers({ feed, game, mySide }: OffersProps): VNode {
  const gone = feed.isCurrent.value && feed.presence.value?.gone;
  const offers = standingOffers(game);
  return (
    <>
      {mySide && gone && gone !== mySide && game.status === "playing" && <Claim feed={feed} />}
      {offers.map(([what, side]) => {
        const isToMe = mySide !== undefined && side !== mySide;
        return (
          <div key={what} class={isToMe ? "offer asks" : "offer"}>
            <p>{describeOffer(what, side, mySide)}</p>
            {isToMe && <Answers feed={feed} what={what} />}
            {side === mySide && (
              <button
                type="button"
                class="button"
                aria-label={say("web.game.withdraw_offer", { what })}
                onClick={() => feed.ask("withdraw", { what })}
              >
                {say("web.game.withdraw")}
              </button>
            )}
          </div>
        );
      })}
      {feed.news.value && <p class="offer news">{feed.news.value}</p>}
    </>
  );
}
