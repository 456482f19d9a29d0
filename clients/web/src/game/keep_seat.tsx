import type { ComponentChildren, VNode } from "preact";
import { showAccount } from "../account/account_dialog.tsx";
import { me } from "../net/session.ts";
import { rich } from "../words/say.ts";
import type { Feed, Game } from "./feed.ts";
import { hasComputer } from "./narration.ts";
import { isCorrespondence } from "./terms.ts";

/** A guest who is waiting in a slow game: by correspondence, or untimed with the opponent away. */
export function invitesToRegister(feed: Feed, game: Game, mySide: string | undefined): boolean {
  if (!mySide || me.value?.registered || game.legal || game.local || !feed.isCurrent.value)
    return false;
  if (game.clock) return isCorrespondence(game.clock);
  const online = Object.values(feed.presence.value?.online ?? {});
  return game.status === "playing" && !hasComputer(game) && online.includes(false);
}

export function KeepSeat(): VNode {
  const register = (words: ComponentChildren): VNode => (
    <button type="button" class="link" onClick={showAccount("register")}>
      {words}
    </button>
  );
  return <p class="advice">{rich("web.game.keep_seat", { register })}</p>;
}
