import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { confirmMoves } from "../preferences/preferences.ts";
import { useKeys } from "../shell/use_keys.ts";
import { say } from "../words/say.ts";
import type { Feed, Game } from "./feed.ts";
import { isCorrespondence } from "./terms.ts";

export function asksBeforeMoving({ clock }: Game): boolean {
  const when = confirmMoves.value;
  return when === "always" || (when === "correspondence" && isCorrespondence(clock));
}

/** The question about a move that is shown on the board, but has not been sent. */
export function Confirmation({ feed, move }: { feed: Feed; move: string }): VNode {
  const cancel = (): void => {
    feed.proposed.value = null;
  };
  useKeys({ Escape: cancel });
  const confirm = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const square = document.activeElement;
    confirm.current?.focus({ preventScroll: true });
    confirm.current?.scrollIntoView({ block: "nearest" });
    return () => square instanceof HTMLElement && square.focus({ preventScroll: true });
  }, []);
  return (
    <div class="offer asks">
      <p>{say("web.game.confirm_question", { move })}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={cancel}>
          {say("web.shell.cancel")}
        </button>
        <button
          ref={confirm}
          type="button"
          class="button primary"
          aria-label={say("web.game.confirm_move", { move })}
          onClick={() => feed.play(move)}
        >
          {say("web.game.confirm")}
        </button>
      </div>
    </div>
  );
}
