// What the staff can do on the spot, without going to their own page.
import type { VNode } from "preact";
import type { Player } from "../net/protocol.ts";
import { request } from "../net/session.ts";
import { DialogForm, ReasonField } from "../shell/dialog_form.tsx";
import { say } from "../words/say.ts";

const muteHours = [1, 24, 7 * 24];

export function MuteDialog({ player, onClose }: { player: Player; onClose(): void }): VNode {
  return (
    <DialogForm
      isGrave
      title={say("web.order.mute_player", { name: player.name })}
      action={say("web.order.mute")}
      onSubmit={(field) =>
        request("moderate", {
          player: player.id,
          action: "mute",
          minutes: Number(field("hours")) * 60 || undefined,
          reason: field("reason").trim() || undefined,
        })
      }
      onClose={onClose}
    >
      <label class="field">
        <span>{say("web.order.how_long")}</span>
        <select name="hours">
          {muteHours.map((hours) => (
            <option key={hours} value={hours}>
              {say("web.order.mute_length", { hours })}
            </option>
          ))}
          <option value={0}>{say("web.order.until_lifted")}</option>
        </select>
      </label>
      <label class="field">
        <span>{say("web.order.reason_for_log")}</span>
        <input name="reason" maxLength={280} autocomplete="off" />
      </label>
    </DialogForm>
  );
}

export function EndGameDialog({ game, onClose }: { game: string; onClose(): void }): VNode {
  return (
    <DialogForm
      isGrave
      title={say("web.order.end_game_title")}
      action={say("web.order.end_game")}
      onSubmit={(field) =>
        request("end_game", { game, reason: field("reason").trim() || undefined })
      }
      onClose={onClose}
    >
      <p>{say("web.order.end_game_effect")}</p>
      <ReasonField />
    </DialogForm>
  );
}
