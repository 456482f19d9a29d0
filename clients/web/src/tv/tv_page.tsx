import type { VNode } from "preact";
import { ShareButton } from "../embed/share.tsx";
import { GamePage } from "../game/game_page.tsx";
import { isOnline, request } from "../net/session.ts";
import { DeadEnd, Loading } from "../shell/notice.tsx";
import { urlOf } from "../shell/router.ts";
import { say } from "../words/say.ts";
import { useTuning } from "./use_tuning.ts";
import "./tv.css";

export function TvPage(): VNode {
  const { game, isPlaying, onOver } = useTuning(() => request("tv", {}), isOnline.value);
  if (game === undefined) return <Loading />;
  if (game === null)
    return (
      <div class="tv-empty">
        <DeadEnd title={say("web.tv.empty_title")} text={say("web.tv.empty")} />
        <ShareButton />
      </div>
    );
  return (
    <div class="tv">
      <div class="tv-caption">
        <span class="badge">{say("web.tv.badge")}</span>
        <span role="status">{isPlaying ? say("web.tv.showing") : say("web.tv.searching")}</span>
        <a href={urlOf(`game/${game}`)}>{say("web.tv.stay")}</a>
        <ShareButton />
      </div>
      <GamePage key={game} id={game} onOver={onOver} />
    </div>
  );
}
