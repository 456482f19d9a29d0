import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Setup } from "../net/protocol.ts";
import { request } from "../net/session.ts";
import { Choice } from "../shell/choice.tsx";
import { navigate } from "../shell/router.ts";
import { capitalised } from "../shell/words.ts";

interface CreateFormProps {
  /** An id or a rules string. */
  variant: string;
  sides: string[];
  setup?: Setup;
  /** The fields that come before the side and the listing. */
  children: ComponentChildren;
  footer?: ComponentChildren;
}

export function CreateForm({ variant, sides, setup, children, footer }: CreateFormProps): VNode {
  const [wishedSide, setSide] = useState("random");
  const [listing, setListing] = useState("public");
  const [refusal, setRefusal] = useState<{ key: string; message: string } | null>(null);
  const side = sides.find((name) => name === wishedSide);
  const choices = { variant: variant.trim(), side, private: listing === "private", setup };
  // The key lasts as long as the choices, so a double click or a retry makes one game.
  const key = useMemo(
    () => crypto.getRandomValues(new Uint32Array(4)).join("-"),
    [JSON.stringify(choices)],
  );

  const create = async (event: Event): Promise<void> => {
    event.preventDefault();
    const reply = await request("create", { ...choices, key });
    if (reply.type === "error") setRefusal({ key, message: reply.message });
    else navigate(`game/${reply.game}`);
  };

  return (
    <form class="card new-game" aria-label="Start a game" onSubmit={create}>
      {children}
      <Choice
        legend="Your side"
        options={["random", ...sides].map((name) => [name, capitalised(name)])}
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
        {refusal?.key === key ? refusal.message : null}
      </p>
      <button type="submit" class="button primary">
        Create game
      </button>
      {footer}
    </form>
  );
}
