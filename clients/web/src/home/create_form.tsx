import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Player, Setup } from "../net/protocol.ts";
import { findVariant, me, request } from "../net/session.ts";
import { Choice } from "../shell/choice.tsx";
import { navigate } from "../shell/router.ts";
import { capitalised } from "../shell/words.ts";
import { ClockFields, timeControlOf, untimed } from "./clock_fields.tsx";
import { RatedField } from "./rated_field.tsx";

interface CreateFormProps {
  /** An id or a rules string. */
  variant: string;
  sides: string[];
  setup?: Setup;
  /** Makes the game a challenge, with no choice of who can find it. */
  opponent?: Player;
  /** The fields that come before the terms of the game. */
  children: ComponentChildren;
  footer?: ComponentChildren;
}

export function CreateForm(props: CreateFormProps): VNode {
  const { variant, sides, setup, opponent, children, footer } = props;
  const [clock, setClock] = useState(untimed);
  const [wishesRated, setRated] = useState(false);
  const [invited, setInvited] = useState("");
  const [wishedSide, setSide] = useState("random");
  const [listing, setListing] = useState("public");
  const [refusal, setRefusal] = useState<{ key: string; message: string } | null>(null);
  const side = sides.find((name) => name === wishedSide);
  const canBeRated =
    !setup && findVariant(variant) !== undefined && (!opponent || opponent.registered);
  const challenged = opponent?.id ?? (listing === "challenge" ? invited.trim() : undefined);
  const choices = {
    variant: variant.trim(),
    side,
    private: listing === "private" || challenged !== undefined,
    setup,
    clock: timeControlOf(clock),
    rated: (wishesRated && canBeRated && me.value?.registered) || undefined,
    opponent: challenged,
  };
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
      <ClockFields draft={clock} onChange={setClock} />
      <Choice
        legend="Your side"
        options={["random", ...sides].map((name) => [name, capitalised(name)])}
        value={side ?? "random"}
        onChange={setSide}
      />
      {!opponent && (
        <Choice
          legend="Who can find it"
          options={[
            ["public", "Public"],
            ["private", "Private, by link"],
            ["challenge", "Challenge"],
          ]}
          value={listing}
          onChange={setListing}
        />
      )}
      {listing === "challenge" && (
        <label class="field">
          <span>Opponent’s account name</span>
          <input
            required
            value={invited}
            maxLength={100}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            onInput={(event) => setInvited(event.currentTarget.value)}
          />
        </label>
      )}
      {canBeRated && <RatedField isRated={wishesRated} onChange={setRated} />}
      <p class="fault" role="alert">
        {refusal?.key === key ? refusal.message : null}
      </p>
      <button type="submit" class="button primary">
        {challenged === undefined ? "Create game" : "Send challenge"}
      </button>
      {footer}
    </form>
  );
}
