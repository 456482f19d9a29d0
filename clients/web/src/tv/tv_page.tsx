import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GamePage } from "../game/game_page.tsx";
import { isOnline, request } from "../net/session.ts";
import { DeadEnd, Loading } from "../shell/notice.tsx";
import { urlOf } from "../shell/router.ts";
import { say } from "../words/say.ts";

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
    return <DeadEnd title={say("web.tv.empty_title")} text={say("web.tv.empty")} />;
  return (
    <div class="tv">
      <p class="tv-caption">
        <span class="badge">{say("web.tv.badge")}</span>
        <span role="status">{isPlaying ? say("web.tv.showing") : say("web.tv.searching")}</span>
        <a href={urlOf(`game/${game}`)}>{say("web.tv.stay")}</a>
      </p>
      <GamePage key={game} id={game} onOver={() => setEnded(game)} />
    </div>
  );
}
