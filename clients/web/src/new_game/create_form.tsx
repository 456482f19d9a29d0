import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Player, Setup } from "../net/protocol.ts";
import { findVariant, me } from "../net/session.ts";
import { Choice } from "../shell/choice.tsx";
import { sideOptions } from "../variants/names.ts";
import { say } from "../words/say.ts";
import { ClockFields, timeControlOf } from "./clock_fields.tsx";
import { LevelField, level } from "./level_field.tsx";
import { RatedField } from "./rated_field.tsx";
import { useCreation } from "./use_creation.ts";
import type { Terms } from "./use_terms.ts";

interface CreateFormProps {
  /** An id or a rules string. */
  variant: string;
  sides: string[];
  setup?: Setup;
  terms: Terms;
  /** Makes the game a challenge, with no choice of opponent. */
  opponent?: Player;
  /** The fields that come before the terms of the game. */
  children: ComponentChildren;
  footer?: ComponentChildren;
}

export function CreateForm(props: CreateFormProps): VNode {
  const { variant, sides, setup, terms, opponent, children, footer } = props;
  const [wishesRated, setRated] = useState(false);
  const [invited, setInvited] = useState("");
  const [against, setAgainst] = useState("anyone");
  const isComputer = against === "computer";
  const side = sides.find((name) => name === terms.side);
  const canBeRated =
    !setup &&
    !isComputer &&
    findVariant(variant) !== undefined &&
    (!opponent || opponent.registered);
  const challenged = opponent?.id ?? (against === "challenge" ? invited.trim() : undefined);
  const { create, fault } = useCreation({
    variant: variant.trim(),
    side,
    private: against !== "anyone" || challenged !== undefined,
    setup,
    clock: timeControlOf(terms.clock),
    rated: (wishesRated && canBeRated && me.value?.registered) || undefined,
    opponent: challenged,
    computer: isComputer ? level.value : undefined,
  });
  const action = isComputer
    ? say("web.new_game.start")
    : challenged === undefined
      ? say("web.new_game.create")
      : say("web.new_game.send_challenge");

  return (
    <form class="card new-game" aria-label={say("web.new_game.title")} onSubmit={create}>
      {children}
      <ClockFields draft={terms.clock} onChange={terms.setClock} />
      <Choice
        legend={say("web.new_game.side")}
        options={[["random", say("web.new_game.random")], ...sideOptions(sides)]}
        value={side ?? "random"}
        onChange={terms.setSide}
      />
      {!opponent && (
        <Choice
          legend={say("web.new_game.opponent")}
          options={[
            ["anyone", say("web.new_game.anyone")],
            ["link", say("web.new_game.by_link")],
            ["challenge", say("web.new_game.challenge")],
            ["computer", say("web.new_game.computer")],
          ]}
          value={against}
          onChange={setAgainst}
        />
      )}
      {isComputer && <LevelField />}
      {against === "challenge" && (
        <label class="field">
          <span>{say("web.new_game.opponent_name")}</span>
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
        {fault}
      </p>
      <button type="submit" class="button primary">
        {action}
      </button>
      {footer}
    </form>
  );
}
