import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { editorUrl } from "../editor/draft.ts";
import type { Setup, Variant } from "../net/protocol.ts";
import { referenceTo } from "../net/session.ts";
import { RulesDialog } from "../rules/rules.tsx";
import { Confirm } from "../shell/dialog.tsx";
import { Icon, IconButton } from "../shell/icons.tsx";
import { urlOf } from "../shell/router.ts";
import type { Feed, Game } from "./feed.ts";
import { isMuted, toggleMute } from "./sounds.ts";

interface ToolbarProps {
  feed: Feed;
  game: Game;
  variant: Variant;
  /** The position on the board, which may be an earlier one. */
  shown: Setup;
  isSeated: boolean;
  onFlip(): void;
}

const resigning = { title: "Resign this game?", text: "Your opponent will win.", action: "Resign" };
const callingOff = {
  title: "Call off this game?",
  text: "Nobody will be able to join it.",
  action: "Call off",
};

export function Toolbar({ feed, game, variant, shown, isSeated, onFlip }: ToolbarProps): VNode {
  const [dialog, setDialog] = useState<"rules" | "resign" | null>(null);
  const close = (): void => setDialog(null);
  const canResign = isSeated && !game.result;
  const leaving = game.status === "waiting" ? callingOff : resigning;
  return (
    <div class="toolbar">
      <button type="button" class="button" onClick={() => setDialog("rules")}>
        <Icon name="book" />
        Rules
      </button>
      {canResign && (
        <button type="button" class="button" onClick={() => setDialog("resign")}>
          <Icon name="flag" />
          {leaving.action}
        </button>
      )}
      <IconButton icon="flip" label="Flip the board" onClick={onFlip} />
      <IconButton
        icon={isMuted.value ? "muted" : "sound"}
        label={isMuted.value ? "Unmute" : "Mute"}
        onClick={toggleMute}
      />
      <div class="game-links">
        <a href={editorUrl({ variant: referenceTo(variant), ...shown })}>
          <Icon name="board" />
          Edit this position
        </a>
        <a href={urlOf(`api/games/${game.game}.otg`)} download>
          <Icon name="download" />
          Download
        </a>
      </div>
      {dialog === "rules" && <RulesDialog variant={variant} onClose={close} />}
      {dialog === "resign" && canResign && (
        <Confirm {...leaving} onConfirm={() => feed.ask("resign")} onClose={close} />
      )}
    </div>
  );
}
