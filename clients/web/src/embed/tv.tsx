import type { VNode } from "preact";
import type { Reply } from "../net/protocol.ts";
import { useTuning } from "../tv/use_tuning.ts";
import { say } from "../words/say.ts";
import { ask } from "./ask.ts";
import { EmbeddedGame } from "./game.tsx";
import { EmbedNotice } from "./notice.tsx";

const askTv = async (): Promise<Reply<"tv"> | null> =>
  document.hidden ? null : ask<Reply<"tv">>("tv.json");

export function EmbeddedTv(): VNode {
  const { game, onOver } = useTuning(askTv);
  if (game) return <EmbeddedGame key={game} id={game} onOver={onOver} />;
  const text = game === null ? say("web.tv.empty_title") : say("web.shell.loading");
  return <EmbedNotice text={text} page="tv" />;
}
