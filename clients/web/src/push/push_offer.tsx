import type { ComponentChildren, VNode } from "preact";
import type { Game } from "../game/feed.ts";
import { isCorrespondence } from "../game/terms.ts";
import { me } from "../net/session.ts";
import { navigate } from "../shell/router.ts";
import { rich } from "../words/say.ts";
import { choice, choose, fault, obstacle, serverKey } from "./device.ts";

/** To one who has a long wait ahead, until they answer. A guest is first asked to register. */
export function offersPushes(game: Game, mySide: string | undefined): boolean {
  if (choice.value || !serverKey.value) return false;
  if (obstacle.value && obstacle.value !== "needs_installing") return false;
  const isWaiting = !!mySide && game.status === "playing" && game.turn !== mySide;
  return isWaiting && isCorrespondence(game.clock) && (!!me.value?.registered || game.ply >= 2);
}

/** The settings say what is in the way. */
async function accept(): Promise<void> {
  await choose("on");
  if (fault.value || obstacle.value === "needs_installing") navigate("settings");
}

export function PushOffer(): VNode {
  const answer =
    (onClick: () => void) =>
    (words: ComponentChildren): VNode => (
      <button type="button" class="link" onClick={onClick}>
        {words}
      </button>
    );
  const [yes, no] = [answer(accept), answer(() => choose("off"))];
  const answers = (both: ComponentChildren): VNode => <span>{both}</span>;
  return <p class="advice push-offer">{rich("web.push.offer", { answers, yes, no })}</p>;
}
