import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Variant } from "../net/protocol.ts";
import { RulesGuide } from "../rules/rules.tsx";
import { Confirm, Dialog } from "../shell/dialog.tsx";
import { Icon, IconButton } from "../shell/icons.tsx";
import type { Feed, Game } from "./feed.ts";
import { isMuted, toggleMute } from "./sounds.ts";

interface ToolbarProps {
  feed: Feed;
  game: Game;
  variant: Variant;
  isSeated: boolean;
  onFlip(): void;
}

const resigning = { title: "Resign this game?", text: "Your opponent will win.", action: "Resign" };
const callingOff = {
  title: "Call off this game?",
  text: "Nobody will be able to join it.",
  action: "Call off",
};

export function Toolbar({ feed, game, variant, isSeated, onFlip }: ToolbarProps): VNode {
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
      {dialog === "rules" && (
        <Dialog title={`How to play ${variant.name}`} isWide onClose={close}>
          <RulesGuide variant={variant} heading="h3" />
        </Dialog>
      )}
      {dialog === "resign" && canResign && (
        <Confirm {...leaving} onConfirm={() => feed.ask("resign")} onClose={close} />
      )}
    </div>
  );
}
