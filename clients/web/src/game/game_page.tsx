import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useShownGame } from "../inbox/shown_game.ts";
import { request, variantOf } from "../net/session.ts";
import { DeadEnd, Loading } from "../shell/notice.tsx";
import { navigate } from "../shell/router.ts";
import { messageOf } from "../words/from_server.ts";
import { say } from "../words/say.ts";
import { Feed } from "./feed.ts";
import { Table } from "./table.tsx";

interface GamePageProps {
  id: string;
  /** For a page that chooses the next game itself, and so does not follow a rematch. */
  onOver?(): void;
}

export function GamePage({ id, onOver }: GamePageProps): VNode {
  const feed = useMemo(() => new Feed(id), [id]);
  useEffect(() => feed.follow(), [feed]);

  const game = feed.game.value;
  useShownGame(game);
  const refusal = feed.refusal.value;
  const isOver = game?.status === "over";
  useEffect(() => {
    if (isOver) onOver?.();
  }, [feed, isOver]);
  const sequel = feed.sequel.value;
  useEffect(() => {
    if (!sequel) return;
    // The server has brought us along to the rematch, wanted or not.
    if (onOver) void request("leave", { game: sequel });
    else navigate(`game/${sequel}`);
  }, [sequel]);

  if (refusal?.code === "no_such_game") {
    return <DeadEnd title={say("web.game.unknown_title")} text={say("web.game.unknown")} />;
  }
  if (!game)
    return refusal ? (
      <DeadEnd title={say("web.game.refused_title")} text={messageOf(refusal)} />
    ) : (
      <Loading />
    );
  const variant = variantOf(game);
  if (!variant)
    return <DeadEnd title={say("web.game.refused_title")} text={say("web.game.unknown_variant")} />;
  return <Table feed={feed} game={game} variant={variant} />;
}
