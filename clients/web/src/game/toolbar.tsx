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

const resigning = { title: "Resign this game?", text: "Your opponent will win.", action: "Resign" };
const callingOff = {
  title: "Call off this game?",
  text: "Nobody will be able to join it.",
  action: "Call off",
};
const drawing = {
  title: "Offer a draw?",
  text: "The offer stands until your opponent answers or moves.",
  action: "Offer a draw",
};

const drawingWithComputer = { ...drawing, text: "The computer agrees only if it cannot win." };

export function Toolbar({ feed, game, variant, shown, mySide, onFlip }: ToolbarProps): VNode {
  const [dialog, setDialog] = useState<"rules" | "resign" | "draw" | null>(null);
  const close = (): void => setDialog(null);
  const canResign = mySide !== undefined && !game.result;
  const leaving = game.status === "waiting" ? callingOff : resigning;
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
              label="Takeback"
              isIdle={!hasMoved || game.offers?.takeback !== undefined}
              onClick={() => feed.ask("offer", { what: "takeback" })}
            />
          )}
          <Action
            icon="equal"
            label="Draw"
            isIdle={game.offers?.draw === mySide}
            onClick={() => setDialog("draw")}
          />
          {resign}
        </div>
      )}
      <Action icon="book" label="Rules" onClick={() => setDialog("rules")} />
      {canResign && !isPlaying && resign}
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
        <Confirm {...leaving} onConfirm={() => feed.ask("resign", {})} onClose={close} />
      )}
      {dialog === "draw" && isPlaying && (
        <Confirm
          {...(hasComputer(game) ? drawingWithComputer : drawing)}
          onConfirm={() => feed.ask("offer", { what: "draw" })}
          onClose={close}
        />
      )}
    </div>
  );
}
