import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { say } from "../words/say.ts";
import { describeTrouble, EmbedNotice } from "./notice.tsx";
import { Poller } from "./poller.ts";
import { EmbeddedTable } from "./table.tsx";

export function EmbeddedGame({ id, onOver }: { id: string; onOver?(): void }): VNode {
  const poller = useMemo(() => new Poller(id), [id]);
  useEffect(() => poller.follow(), [poller]);
  const [game, trouble] = [poller.game.value, poller.trouble.value];
  const isOver = Boolean(game ? game.result : trouble);
  useEffect(() => {
    if (isOver) onOver?.();
  }, [poller, isOver]);

  // An embed has no welcome to look a variant up in, so each comes with its game.
  if (game?.custom) return <EmbeddedTable game={game} variant={game.custom} trouble={trouble} />;
  const text = trouble ? describeTrouble(trouble) : say("web.shell.loading");
  return <EmbedNotice text={text} page={`game/${id}`} />;
}
