import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { editorUrl } from "../editor/draft.ts";
import type { Setup, Variant } from "../net/protocol.ts";
import { referenceTo } from "../net/session.ts";
import { RulesDialog } from "../rules/rules.tsx";
import { Action } from "../shell/action.tsx";
import { Confirm } from "../shell/dialog.tsx";
import { Icon, IconButton } from "../shell/icons.tsx";
import { urlOf } from "../shell/router.ts";
import { say } from "../words/say.ts";
import type { Feed, Game } from "./feed.ts";
import { hasComputer } from "./narration.ts";
import { isMuted, toggleMute } from "./sounds.ts";

interface ToolbarProps {
  feed: Feed;
  game: Game;
  variant: Variant;
  /** The position on the board, which may be an earlier one. */
  shown: Setup;
  mySide: string | undefined;
  onFlip(): void;
}

type Question = { title: string; text: string; action: string };

function leavingQuestion({ status }: Game): Question {
  return status === "waiting"
    ? {
        title: say("web.game.call_off_title"),
        text: say("web.game.call_off_warning"),
        action: say("web.game.call_off"),
      }
    : {
        title: say("web.game.resign_title"),
        text: say("web.game.resign_warning"),
        action: say("web.game.resign"),
      };
}

export function Toolbar({ feed, game, variant, shown, mySide, onFlip }: ToolbarProps): VNode {
  const [dialog, setDialog] = useState<"rules" | "resign" | "draw" | null>(null);
  const close = (): void => setDialog(null);
  const canResign = mySide !== undefined && !game.result;
  const leaving = leavingQuestion(game);
  const isPlaying = canResign && game.status === "playing";
  const hasMoved = game.history.some(({ side }) => side === mySide);
  const resign = <Action icon="flag" label={leaving.action} onClick={() => setDialog("resign")} />;
  return (
    <div class="toolbar">
      {isPlaying && (
        <div class="actions">
          {!game.rated && (
            <Action
              icon="undo"
              label={say("web.game.takeback")}
              isIdle={!hasMoved || game.offers?.takeback !== undefined}
              onClick={() => feed.ask("offer", { what: "takeback" })}
            />
          )}
          <Action
            icon="equal"
            label={say("web.game.draw")}
            isIdle={game.offers?.draw === mySide}
            onClick={() => setDialog("draw")}
          />
          {resign}
        </div>
      )}
      <Action icon="book" label={say("web.game.rules")} onClick={() => setDialog("rules")} />
      {canResign && !isPlaying && resign}
      <IconButton icon="flip" label={say("web.board.flip")} onClick={onFlip} />
      <IconButton
        icon={isMuted.value ? "muted" : "sound"}
        label={isMuted.value ? say("web.game.unmute") : say("web.game.mute")}
        onClick={toggleMute}
      />
      <div class="game-links">
        <a href={editorUrl({ variant: referenceTo(variant), ...shown })}>
          <Icon name="board" />
          {say("web.game.edit")}
        </a>
        <a href={urlOf(`api/games/${game.game}.otg`)} download>
          <Icon name="download" />
          {say("web.game.download")}
        </a>
      </div>
      {dialog === "rules" && <RulesDialog variant={variant} onClose={close} />}
      {dialog === "resign" && canResign && (
        <Confirm {...leaving} onConfirm={() => feed.ask("resign", {})} onClose={close} />
      )}
      {dialog === "draw" && isPlaying && (
        <Confirm
          title={say("web.game.draw_title")}
          text={hasComputer(game) ? say("web.game.draw_computer_note") : say("web.game.draw_note")}
          action={say("web.game.offer_draw")}
          onConfirm={() => feed.ask("offer", { what: "draw" })}
          onClose={close}
        />
      )}
    </div>
  );
}
