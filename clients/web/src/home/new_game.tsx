import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Picture } from "../board/picture.tsx";
import { soldierOf } from "../board/pieces.tsx";
import { type Pieces, parsePosition } from "../board/position.ts";
import type { Variant } from "../net/protocol.ts";
import { request } from "../net/session.ts";
import { navigate, urlOf } from "../shell/router.ts";
import { capitalised } from "../shell/words.ts";

/** "fidchell-9" is a size of "fidchell", not a game of its own. */
const gameOf = (variant: Variant): string => variant.id.replace(/-\d+$/, "");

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

interface ChoiceProps {
  legend: string;
  options: [value: string, label: string][];
  value: string;
  onChange(value: string): void;
}

function Choice({ legend, options, value, onChange }: ChoiceProps): VNode {
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      <div>
        {options.map(([option, label]) => (
          <label key={option}>
            <input
              type="radio"
              name={legend}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function NewGame({ variants }: { variants: Variant[] }): VNode | null {
  const [variantId, setVariantId] = useState(new URLSearchParams(location.search).get("variant"));
  const [wishedSide, setSide] = useState("random");
  const [listing, setListing] = useState("public");
  const [fault, setFault] = useState<string | null>(null);
  const visit = useRef(crypto.getRandomValues(new Uint32Array(4)).join("-"));

  const variant = variants.find(({ id }) => id === variantId) ?? variants[0];
  if (!variant) return null;
  const sizes = variants.filter((other) => gameOf(other) === gameOf(variant));
  const side = variant.sides.find((name) => name === wishedSide);

  const create = async (event: Event): Promise<void> => {
    event.preventDefault();
    // The same choices give the same key, so a double click or a retry makes one game.
    const key = [visit.current, variant.id, side, listing].join();
    const reply = await request("create", {
      variant: variant.id,
      side,
      private: listing === "private",
      key,
    });
    reply.type === "error" ? setFault(reply.message) : navigate(`game/${reply.game}`);
  };

  return (
    <form class="card new-game" aria-labelledby="new-game" onSubmit={create}>
      <h2 id="new-game">Start a game</h2>
      <fieldset class="variants">
        <legend class="unseen">Game</legend>
        {variants
          .filter((game) => game.id === gameOf(game))
          .map((game) => {
            const isChosen = game.id === gameOf(variant);
            const shown = isChosen ? variant : game;
            return (
              <label key={game.id}>
                <input
                  type="radio"
                  name="game"
                  checked={isChosen}
                  onChange={() => setVariantId(game.id)}
                />
                <Picture variant={shown} pieces={previewOf(shown)} />
                <span>{game.name}</span>
              </label>
            );
          })}
      </fieldset>
      <p class="summary">
        {variant.summary} <a href={urlOf(`rules/${variant.id}`)}>How to play</a>
      </p>
      {sizes.length > 1 && (
        <Choice
          legend="Board size"
          options={sizes.map(({ id, size }) => [id, `${size}`])}
          value={variant.id}
          onChange={setVariantId}
        />
      )}
      <Choice
        legend="Your side"
        options={["random", ...variant.sides].map((name) => [name, capitalised(name)])}
        value={side ?? "random"}
        onChange={setSide}
      />
      <Choice
        legend="Who can find it"
        options={[
          ["public", "Public"],
          ["private", "Private, by link"],
        ]}
        value={listing}
        onChange={setListing}
      />
      <p class="fault" role="alert">
        {fault}
      </p>
      <button type="submit" class="button primary">
        Create game
      </button>
    </form>
  );
}
