import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Refusal, Reply } from "../net/protocol.ts";
import { useTuning } from "../tv/use_tuning.ts";
import { say } from "../words/say.ts";
import { ask } from "./ask.ts";
import { EmbeddedGame } from "./game.tsx";
import { describeTrouble, EmbedNotice } from "./notice.tsx";

export function EmbeddedTv(): VNode {
  const [trouble, setTrouble] = useState<Refusal | null>(null);
  const { game, onOver } = useTuning(async () => {
    const reply = document.hidden ? null : await ask<Reply<"tv">>("tv.json");
    setTrouble(reply?.type === "error" ? reply : null);
    return reply;
  });
  if (game) return <EmbeddedGame key={game} id={game} onOver={onOver} />;
  if (trouble) return <EmbedNotice text={describeTrouble(trouble)} page="tv" />;
  const text = game === null ? say("web.tv.empty_title") : say("web.shell.loading");
  return <EmbedNotice text={text} page="tv" />;
}
