import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PenButton } from "../board/pen.tsx";
import { editorUrl } from "../editor/draft.ts";
import { ShareButton } from "../embed/share.tsx";
import type { Setup, Variant } from "../net/protocol.ts";
import { referenceTo } from "../net/session.ts";
import { OrderLinks } from "../order/game_links.tsx";
import { RulesDialog } from "../rules/rules.tsx";
import { Action } from "../shell/action.tsx";
import { CopyLink } from "../shell/copy_link.tsx";
import { Confirm } from "../shell/dialog.tsx";
import { Icon, IconButton } from "../shell/icons.tsx";
import { isInKiosk, urlOf } from "../shell/router.ts";
import { say } from "../words/say.ts";
import { Afterwards } from "./ending.tsx";
import type { Feed, Game } from "./feed.ts";
import { hasComputer } from "./narration.ts";
import { SeriesScore } from "./series.tsx";
import { isMuted, toggleMute } from "./sounds.ts";

export interface ToolbarProps {
  feed: Feed;
  game: Game;
  variant: Variant;
  /** The position on the board, which may be an earlier one. */
  shown: Setup;
  ply: number;
  mySide: string | undefined;
  onFlip(): void;
}

type Question = Record<"title" | "text" | "action", string>;

/** At one device it is the side to move that resigns, so the question names it. */
function resignQuestion({ local, turn: side }: Game): Question {
  return {
    title: local ? say("web.game.resign_side_title", { side }) : say("web.game.resign_title"),
    text: local ? say("web.game.resign_side_warning", { side }) : say("web.game.resign_warning"),
    action: say("web.game.resign"),
  };
}

function drawQuestion(game: Game): Question {
  if (game.local)
    return {
      title: say("web.game.agree_draw_title"),
      text: say("web.game.agree_draw_note"),
      action: say("web.game.agree_draw"),
    };
  return {
    title: say("web.game.draw_title"),
    text: hasComputer(game) ? say("web.game.draw_computer_note") : say("web.game.draw_note"),
    action: say("web.game.offer_draw"),
  };
}

type ExtrasProps = Pick<ToolbarProps, "game" | "variant" | "shown" | "ply" | "mySide">;

/** What a kiosk goes without, since it would lead away or outlast the visitor. */
function Extras({ game, variant, shown, ply, mySide }: ExtrasProps): VNode {
  return (
    <>
      <PenButton />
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
        <ShareButton shared={{ game, variant, ply }} />
        <OrderLinks game={game} isSeated={mySide !== undefined} />
      </div>
    </>
  );
}

export function Toolbar({ feed, game, variant, shown, ply, mySide, onFlip }: ToolbarProps): VNode {
  const [dialog, setDialog] = useState<"rules" | "abort" | "resign" | "draw" | null>(null);
  const close = (): void => setDialog(null);
  const isSeated = mySide !== undefined && !game.result;
  const isPlaying = isSeated && game.status === "playing";
  const hasMoved = game.history.some(({ side }) => side === mySide || game.local);
  const hasOpponentMoved = game.history.some(({ side }) => side !== mySide);
  const mayCallOff = !game.tournament && (game.local || !(hasMoved && hasOpponentMoved));
  return (
    <div class="toolbar">
      {game.series && !game.local && !isInKiosk.value && (
        <SeriesScore series={game.series} players={game.players} />
      )}
      {game.imported && <CopyLink link={urlOf(`game/${game.game}`)} label={say("web.game.link")} />}
      {game.result && !isInKiosk.value && <Afterwards game={game} variant={variant} ply={ply} />}
      {isPlaying && (
        <div class="actions">
          {!game.rated && !game.tournament && (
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
          <Action icon="flag" label={say("web.game.resign")} onClick={() => setDialog("resign")} />
        </div>
      )}
      <Action icon="book" label={say("web.game.rules")} onClick={() => setDialog("rules")} />
      {isSeated && mayCallOff && !isInKiosk.value && (
        <Action icon="close" label={say("web.game.call_off")} onClick={() => setDialog("abort")} />
      )}
      <IconButton icon="flip" label={say("web.board.flip")} onClick={onFlip} />
      {!isInKiosk.value && (
        <Extras game={game} variant={variant} shown={shown} ply={ply} mySide={mySide} />
      )}
      {dialog === "rules" && <RulesDialog variant={variant} onClose={close} />}
      {/* It stays as it is if the game moves on meanwhile. At worst the server says it is too late. */}
      {dialog === "abort" && isSeated && (
        <Confirm
          title={say("web.game.call_off_title")}
          text={say("web.game.call_off_warning")}
          action={say("web.game.call_off")}
          onConfirm={() => feed.ask("abort", {})}
          onClose={close}
        />
      )}
      {dialog === "resign" && isPlaying && (
        <Confirm
          {...resignQuestion(game)}
          onConfirm={() => feed.ask("resign", {})}
          onClose={close}
        />
      )}
      {dialog === "draw" && isPlaying && (
        <Confirm
          {...drawQuestion(game)}
          onConfirm={() => feed.ask("offer", { what: "draw" })}
          onClose={close}
        />
      )}
    </div>
  );
}
