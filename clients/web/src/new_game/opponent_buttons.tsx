import type { VNode } from "preact";
import { Icon, type IconName } from "../shell/icons.tsx";
import { say } from "../words/say.ts";
import type { Opponent } from "./choices.ts";
import { type Occasion, showStartDialog } from "./occasion.ts";

const icons: [Opponent, IconName][] = [
  ["computer", "chip"],
  ["friend", "friends"],
  ["anyone", "globe"],
];

/** The three ways into the start dialog. Inside a form, they wait until it is valid. */
export function OpponentButtons({ position }: Pick<Occasion, "position">): VNode {
  return (
    <div class="opponents">
      {icons.map(([opponent, icon]) => (
        <button
          key={opponent}
          type="button"
          aria-haspopup="dialog"
          onClick={({ currentTarget: { form } }) =>
            (!form || form.reportValidity()) && showStartDialog({ opponent, position })
          }
        >
          <Icon name={icon} />
          <span>
            <b>{say("web.new_game.title", { opponent })}</b>{" "}
            {!position && <small>{say("web.new_game.promise", { opponent })}</small>}
          </span>
          <Icon name="forward" />
        </button>
      ))}
    </div>
  );
}
