import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Picture } from "../board/picture.tsx";
import { soldierOf } from "../board/pieces.tsx";
import { type Pieces, parsePosition } from "../board/position.ts";
import type { Variant } from "../net/protocol.ts";
import { Icon } from "../shell/icons.tsx";
import { sampleRules } from "../variants/rules_field.tsx";
import { say } from "../words/say.ts";

/** "fidchell-9" is a size of "fidchell", not a game of its own. */
export const gameOf = (variant: Variant): string => variant.id.replace(/-\d+$/, "");

/** A game that starts with an empty board is shown with a few pieces placed. */
function previewOf(variant: Variant): Pieces {
  const start = parsePosition(variant.start.position);
  const squares = ["d4", "c5", "b3", "e3", "f6", "e5", "c2", "b6"];
  const placed = squares.map((square, n): [string, string] => [
    square,
    soldierOf(variant, variant.sides[n % 2] ?? ""),
  ]);
  return start.size > 0 ? start : new Map(placed);
}

export function Preview({ variant }: { variant: Variant }): VNode {
  return <Picture variant={variant} pieces={previewOf(variant)} />;
}

interface PickerProps {
  variants: Variant[];
  /** Missing while the rules are the player's own. */
  chosen: Variant | undefined;
  onChange(reference: string): void;
}

/** The first game of each family is shown large, and the rest are folded away beneath. */
export function Picker({ variants, chosen, onChange }: PickerProps): VNode {
  const games = variants.filter((game) => game.id === gameOf(game));
  const leading = games.filter(
    (game) => game === games.find(({ family }) => family === game.family),
  );
  const others = games.filter((game) => !leading.includes(game));
  const isChosen = (game: Variant): boolean => chosen !== undefined && game.id === gameOf(chosen);
  const isFoldedAway = !leading.some(isChosen);
  const [isOpen, setOpen] = useState(isFoldedAway);
  // Quick pairing can choose the game too.
  useEffect(() => setOpen((wasOpen) => wasOpen || isFoldedAway), [isFoldedAway]);

  const tile = (game: Variant): VNode => (
    <label key={game.id}>
      <input type="radio" name="game" checked={isChosen(game)} onChange={() => onChange(game.id)} />
      <Preview variant={chosen && isChosen(game) ? chosen : game} />
      <span>{game.name}</span>
    </label>
  );
  return (
    <fieldset>
      <legend class="unseen">{say("web.new_game.game")}</legend>
      <div class="variants">{leading.map(tile)}</div>
      <details
        class="more-games"
        open={isOpen}
        onToggle={(event) => setOpen(event.currentTarget.open)}
      >
        <summary>
          <span class="more-label">{say("web.new_game.more_games")}</span>
          {others.map((game) => (
            <Preview key={game.id} variant={game} />
          ))}
          <Icon name="forward" />
        </summary>
        <div class="variants">
          {others.map(tile)}
          <label>
            <input
              type="radio"
              name="game"
              checked={!chosen}
              onChange={() => onChange(sampleRules)}
            />
            <div class="picture blank">
              <Icon name="pen" />
            </div>
            <span>{say("web.variants.custom")}</span>
          </label>
        </div>
      </details>
    </fieldset>
  );
}
