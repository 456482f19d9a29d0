import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { editorUrl } from "../editor/draft.ts";
import type { Setup, Variant } from "../net/protocol.ts";
import { referenceTo } from "../net/session.ts";
import { RulesDialog } from "../rules/rules.tsx";
import { Icon, IconButton } from "../shell/icons.tsx";
import { urlOf } from "../shell/router.ts";

interface AnalysisToolbarProps {
  variant: Variant;
  shown: Setup;
  game: string | undefined;
  onFlip(): void;
}

export function AnalysisToolbar({ variant, shown, game, onFlip }: AnalysisToolbarProps): VNode {
  const [isReading, setReading] = useState(false);
  return (
    <div class="toolbar">
      {game && (
        <a class="button" href={urlOf(`game/${game}`)} aria-label="Back to the game">
          <Icon name="back" />
          Game
        </a>
      )}
      <a
        class="button"
        href={editorUrl({ variant: referenceTo(variant), ...shown })}
        aria-label="Edit or play this position"
      >
        Edit or play
      </a>
      <IconButton icon="book" label="Rules" onClick={() => setReading(true)} />
      <IconButton icon="flip" label="Flip the board" onClick={onFlip} />
      {isReading && <RulesDialog variant={variant} onClose={() => setReading(false)} />}
    </div>
  );
}
