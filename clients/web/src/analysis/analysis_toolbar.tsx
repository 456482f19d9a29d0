import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { PenButton } from "../board/pen.tsx";
import { editorUrl } from "../editor/draft.ts";
import type { Setup, Variant } from "../net/protocol.ts";
import { referenceTo } from "../net/session.ts";
import { RulesDialog } from "../rules/rules.tsx";
import { IconButton } from "../shell/icons.tsx";
import { urlOf } from "../shell/router.ts";
import { say } from "../words/say.ts";

interface AnalysisToolbarProps {
  variant: Variant;
  shown: Setup;
  game: string | undefined;
  onFlip(): void;
  /** Buttons that come first. */
  children?: ComponentChildren;
}

export function AnalysisToolbar(props: AnalysisToolbarProps): VNode {
  const { variant, shown, game, onFlip, children } = props;
  const [isReading, setReading] = useState(false);
  return (
    <div class="toolbar">
      {children}
      {game && (
        <a
          class="button"
          href={urlOf(`game/${game}`)}
          aria-label={say("web.analysis.back_to_game")}
        >
          {say("web.analysis.back_to_game_short")}
        </a>
      )}
      <a
        class="button"
        href={editorUrl({ variant: referenceTo(variant), ...shown })}
        aria-label={say("web.analysis.edit")}
      >
        {say("web.analysis.edit_short")}
      </a>
      <IconButton icon="book" label={say("web.game.rules")} onClick={() => setReading(true)} />
      <IconButton icon="flip" label={say("web.board.flip")} onClick={onFlip} />
      <PenButton />
      {isReading && <RulesDialog variant={variant} onClose={() => setReading(false)} />}
    </div>
  );
}
