// The one way to start a game, from the home page, the editor or a profile.
import type { VNode } from "preact";
import { findVariant, me, welcome } from "../net/session.ts";
import { Choice } from "../shell/choice.tsx";
import { Dialog } from "../shell/dialog.tsx";
import { closeOverlay } from "../shell/router.ts";
import { sideOptions } from "../variants/names.ts";
import { useVariant } from "../variants/use_variant.ts";
import { say } from "../words/say.ts";
import { choices, choose, chosenVariant, friendName, levels, type Terms } from "./choices.ts";
import { ClockFields } from "./clock_fields.tsx";
import { timeControlOf } from "./clocks.ts";
import { GameFields, SetUpPosition } from "./game_fields.tsx";
import { type Occasion, shownOccasion } from "./occasion.ts";
import { RatedField } from "./rated_field.tsx";
import { useStart, type Wish } from "./use_start.ts";

function FriendField(): VNode {
  return (
    <label class="field">
      <span>{say("web.new_game.friend_name")}</span>
      <input
        value={friendName.value}
        placeholder={say("web.new_game.friend_name_hint")}
        maxLength={100}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => {
          friendName.value = event.currentTarget.value;
        }}
      />
    </label>
  );
}

/** Who gets the other seat. Only a game against anyone is public. */
function seatingFor({ opponent, player }: Occasion): Partial<Wish> {
  if (opponent === "anyone") return { private: false };
  if (opponent === "computer") return { private: true, computer: Number(choices.value.level) };
  return { private: true, opponent: player?.id ?? (friendName.value.trim() || undefined) };
}

function StartForm({ occasion }: { occasion: Occasion }): VNode {
  const { opponent, player, position } = occasion;
  const reference = position?.variant ?? chosenVariant.value;
  const { variant, fault: rulesFault } = useVariant(reference);
  const terms = choices.value[opponent];
  const change = (changed: Partial<Terms>): void =>
    choose({ [opponent]: { ...terms, ...changed } });

  const side = variant?.sides.find((name) => name === terms.side);
  const isStandard = !position && findVariant(reference) !== undefined;
  const canBeRated = isStandard && opponent !== "computer" && (!player || !!player.registered);
  const isPaired = opponent === "anyone" && isStandard && !side;
  const wish: Wish = {
    variant: reference.trim(),
    setup: position?.setup,
    side,
    clock: timeControlOf(terms.clock),
    rated: (terms.isRated && canBeRated && me.value?.registered) || undefined,
    ...seatingFor(occasion),
  };
  const { start, fault } = useStart(wish, isPaired);

  return (
    <form class="start-form" onSubmit={start}>
      {position ? (
        variant && <SetUpPosition variant={variant} setup={position.setup} />
      ) : (
        <GameFields variant={variant} fault={rulesFault} />
      )}
      {opponent === "computer" && (
        <Choice
          legend={say("web.new_game.level")}
          options={levels.map((level) => [level, level])}
          value={choices.value.level}
          onChange={(level) => choose({ level })}
        />
      )}
      <ClockFields draft={terms.clock} onChange={(clock) => change({ clock })} />
      <Choice
        legend={say("web.new_game.side")}
        options={[["random", say("web.new_game.random")], ...sideOptions(variant?.sides ?? [])]}
        value={side ?? "random"}
        onChange={(next) => change({ side: next })}
      />
      {opponent === "friend" && !player && <FriendField />}
      {canBeRated && (
        <RatedField isRated={terms.isRated} onChange={(isRated) => change({ isRated })} />
      )}
      {opponent === "anyone" && (
        <small>{say(isPaired ? "web.new_game.paired" : "web.new_game.listed")}</small>
      )}
      <div class="start-foot">
        <p class="fault" role="alert">
          {fault}
        </p>
        <button type="submit" class="button primary">
          {wish.opponent
            ? say("web.new_game.send_challenge")
            : say("web.new_game.start", { opponent })}
        </button>
      </div>
    </form>
  );
}

export function StartDialog(): VNode | null {
  const occasion = shownOccasion();
  if (!occasion || !welcome.value) return null;
  const { opponent, player } = occasion;
  const title = player
    ? say("web.challenges.dialog_title", { name: player.name })
    : say("web.new_game.title", { opponent });
  return (
    <Dialog title={title} onClose={closeOverlay}>
      <StartForm occasion={occasion} />
    </Dialog>
  );
}
