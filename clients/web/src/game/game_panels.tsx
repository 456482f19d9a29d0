import type { VNode } from "preact";
import { ChatBox, isChatMuted } from "../chat/chat.tsx";
import { useUnread } from "../chat/use_unread.ts";
import { MoveList } from "../moves/move_list.tsx";
import type { Stepping } from "../moves/use_stepping.ts";
import type { PlayedMove } from "../net/protocol.ts";
import { welcome } from "../net/session.ts";
import { notebookPanels } from "../notebook/notebook_panels.tsx";
import type { Trial } from "../notebook/use_trial.ts";
import { type Panel, type PanelChoice, Panels } from "../panels/panels.tsx";
import { isRoomy, isWide } from "../panels/screen.ts";
import { lazyDialog } from "../shell/lazy_page.tsx";
import { say } from "../words/say.ts";
import type { Game } from "./feed.ts";
import { GameTitle } from "./game_title.tsx";
import { hasComputer } from "./narration.ts";
import { Toolbar, type ToolbarProps } from "./toolbar.tsx";
import type { Fetched } from "./use_annotations.ts";

const AnnotatedMoves = lazyDialog(
  async () => (await import("../analysis/annotated_moves.tsx")).AnnotatedMoves,
);

export function hasChat(game: Game): boolean {
  const isAlone = game.imported || game.local || hasComputer(game);
  return !!welcome.value?.chat && !isAlone && game.status !== "waiting";
}

interface GamePanelsProps extends Omit<ToolbarProps, "ply"> {
  moves: PlayedMove[];
  stepping: Stepping;
  trial: Trial;
  annotations: Fetched;
  choice: PanelChoice;
}

/** All of a game's page that need not be on one screen with its board. */
export function GamePanels(props: GamePanelsProps): VNode {
  const { moves, stepping, trial, annotations, choice, ...toolbar } = props;
  const record = typeof annotations === "object" ? annotations : undefined;
  const { feed, game, variant, mySide } = toolbar;
  const isSeated = mySide !== undefined;
  const unread = useUnread(feed.id, isChatMuted.value ? [] : feed.chat.value);
  const spectators = feed.isCurrent.value ? feed.presence.value?.spectators : undefined;
  const panels: Panel[] = [
    {
      id: "game",
      label: say("web.panels.game"),
      icon: "board",
      standsApart: isRoomy.value || game.status === "waiting",
      content: () => (
        <>
          <GameTitle game={game} variant={variant} spectators={spectators} isSeated={isSeated} />
          <Toolbar {...toolbar} ply={stepping.ply} />
        </>
      ),
    },
  ];
  if (game.status !== "waiting")
    panels.push({
      id: "moves",
      label: say("web.moves.title"),
      icon: "list",
      standsApart: isWide.value && hasChat(game),
      content: () =>
        record ? (
          <AnnotatedMoves game={game} annotations={record} stepping={stepping} />
        ) : (
          <>
            {annotations === "unfetched" && <p class="fault">{say("web.record.unfetched")}</p>}
            <MoveList history={moves} firstSide={game.start.turn} stepping={stepping} />
          </>
        ),
    });
  if (hasChat(game))
    panels.push({
      id: "chat",
      label: say("web.chat.title"),
      icon: "speech",
      news: unread.count,
      content: (isShown) => (
        <ChatBox feed={feed} isSeated={isSeated} onRead={isShown ? unread.clear : undefined} />
      ),
    });
  panels.push(...notebookPanels(game, mySide, trial));
  const [chosen, choose] = choice;
  const hasNotes = !!record && record.notes.length + record.variations.length > 0;
  return (
    <>
      <Panels panels={panels} choice={[chosen ?? (hasNotes ? "moves" : undefined), choose]} />
      <p class="unseen" role="status">
        {unread.count > 0 && say("web.chat.news", { count: unread.count })}
      </p>
    </>
  );
}
