import type { VNode } from "preact";
import type { TimeControl } from "../net/protocol.ts";
import { Choice } from "../shell/choice.tsx";
import { dayMs, minuteMs, secondMs } from "../shell/durations.ts";
import { say } from "../words/say.ts";

/** As typed. Each pace keeps its numbers while another is tried. */
export type ClockDraft = Record<"pace" | "minutes" | "increment" | "days", string>;

export const untimed: ClockDraft = { pace: "untimed", minutes: "10", increment: "5", days: "3" };

export function timeControlOf({
  pace,
  minutes,
  increment,
  days,
}: ClockDraft): TimeControl | undefined {
  if (pace === "correspondence") return { per_move_ms: Number(days) * dayMs };
  if (pace !== "live") return undefined;
  return { initial_ms: Number(minutes) * minuteMs, increment_ms: Number(increment) * secondMs };
}

interface ClockFieldsProps {
  draft: ClockDraft;
  onChange(draft: ClockDraft): void;
}

export function ClockFields({ draft, onChange }: ClockFieldsProps): VNode {
  const amount = (part: keyof ClockDraft, label: string, min: number, max: number): VNode => (
    <label class="field">
      <span>{label}</span>
      <input
        required
        type="number"
        min={min}
        max={max}
        step={min || 1}
        value={draft[part]}
        onInput={(event) => onChange({ ...draft, [part]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <>
      <Choice
        legend={say("web.new_game.clock")}
        options={[
          ["untimed", say("web.clock.untimed")],
          ["live", say("web.new_game.live")],
          ["correspondence", say("web.new_game.correspondence")],
        ]}
        value={draft.pace}
        onChange={(pace) => onChange({ ...draft, pace })}
      />
      {draft.pace === "live" && (
        <div class="fields">
          {amount("minutes", say("web.new_game.minutes"), 0.5, 180)}
          {amount("increment", say("web.new_game.increment"), 0, 180)}
        </div>
      )}
      {draft.pace === "correspondence" && amount("days", say("web.new_game.days"), 0.5, 30)}
    </>
  );
}
