import type { VNode } from "preact";
import { describeClock } from "../game/terms.ts";
import { timeControlOf } from "../new_game/clock_fields.tsx";
import { LevelField, level } from "../new_game/level_field.tsx";
import { useCreation } from "../new_game/use_creation.ts";
import type { Terms } from "../new_game/use_terms.ts";
import { Icon } from "../shell/icons.tsx";
import { sideName } from "../variants/names.ts";
import { useVariant } from "../variants/use_variant.ts";
import { say } from "../words/say.ts";

function goToTerms(): void {
  const form = document.querySelector(".new-game");
  form?.scrollIntoView({ block: "nearest" });
  form?.querySelector<HTMLElement>(":checked")?.focus({ preventScroll: true });
}

/** One tap to a game, on the terms that the new-game form holds. */
export function PlayComputer({ reference, terms }: { reference: string; terms: Terms }): VNode {
  const { variant } = useVariant(reference);
  const side = variant?.sides.find((name) => name === terms.side);
  const clock = timeControlOf(terms.clock);
  const { create, fault } = useCreation({
    variant: reference.trim(),
    side,
    clock,
    private: true,
    computer: level.value,
  });
  return (
    <form class="card play-computer" aria-label={say("web.home.play_computer")} onSubmit={create}>
      <LevelField />
      <button type="submit" class="button primary">
        <Icon name="chip" />
        {say("web.home.play_computer")}
      </button>
      <small>
        {variant?.name ?? say("web.variants.custom")} · {describeClock(clock)} ·{" "}
        {side ? sideName(side) : say("web.home.random_side")}
        {" · "}
        <button
          type="button"
          class="link"
          aria-label={say("web.home.change_terms")}
          onClick={goToTerms}
        >
          {say("web.home.change_terms_short")}
        </button>
      </small>
      <p class="fault" role="alert">
        {fault}
      </p>
    </form>
  );
}
