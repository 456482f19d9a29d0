import type { VNode } from "preact";
import type { Stepping } from "../moves/use_stepping.ts";
import type { PlayedMove } from "../net/protocol.ts";
import { say, sentences } from "../words/say.ts";
import type { Feed, Game } from "./feed.ts";
import {
  describeEnding,
  describeMove,
  describeOffer,
  describeRun,
  headline,
  standingOffers,
} from "./narration.ts";

interface AnnouncementsProps {
  feed: Feed;
  game: Game;
  mySide: string | undefined;
  moves: PlayedMove[];
  stepping: Stepping;
  hint: string | undefined;
}

/** What a screen reader is told as the game goes on. */
export function Announcements({
  feed,
  game,
  mySide,
  moves,
  stepping,
  hint,
}: AnnouncementsProps): VNode {
  const narrated = stepping.isAtLatest ? game.last : moves[stepping.ply - 1];
  const situation = stepping.isAtLatest
    ? say("web.game.spoken_status", {
        headline: headline(game, mySide),
        verdict: describeRun(game) ?? describeEnding(game),
      })
    : say("web.game.showing_move", { move: stepping.ply, moves: moves.length });

  const news = sentences(
    feed.news.value,
    ...standingOffers(game).map(([what, side]) => describeOffer(what, side, mySide)),
    feed.premove.value && say("web.game.premove_set", { move: feed.premove.value }),
    hint,
  );
  return (
    <>
      <p class="unseen" role="status">
        {news}
      </p>
      <p class="unseen" aria-live="polite" aria-atomic="true">
        {sentences(narrated && describeMove(narrated), situation)}
      </p>
    </>
  );
}
