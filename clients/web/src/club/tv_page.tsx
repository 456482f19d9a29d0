import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GamePage } from "../game/game_page.tsx";
import { isOnline, request } from "../net/session.ts";
import { DeadEnd, Loading } from "../shell/notice.tsx";
import { urlOf } from "../shell/router.ts";

/** Also how long a result stays on the screen. */
const searchPeriodMs = 4000;
/** A game whose players have wandered off may never end. */
const reviewPeriodMs = 60_000;

export function TvPage(): VNode {
  const [game, setGame] = useState<string | null>();
  const [ended, setEnded] = useState<string>();
  const isPlaying = Boolean(game) && game !== ended;
  useEffect(() => {
    const tune = async (): Promise<void> => {
      const reply = await request("tv", {});
      if (reply.type === "tv") setGame(reply.game);
    };
    if (game === undefined) void tune();
    const timer = setInterval(tune, isPlaying ? reviewPeriodMs : searchPeriodMs);
    return () => clearInterval(timer);
  }, [game, isPlaying, isOnline.value]);

  if (game === undefined) return <Loading />;
  if (game === null)
    return (
      <DeadEnd
        title="Nothing on TV just now"
        text="The best public game being played is shown here. Stay, and the next will come on by itself, or play it yourself."
      />
    );
  return (
    <div class="tv">
      <p class="tv-caption">
        <span class="badge">TV</span>
        <span role="status">{isPlaying ? "The best game now" : "Finding the next game…"}</span>
        <a href={urlOf(`game/${game}`)}>Stay with this one</a>
      </p>
      <GamePage key={game} id={game} onOver={() => setEnded(game)} />
    </div>
  );
}
