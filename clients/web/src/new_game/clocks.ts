// The clocks on offer. A new preset, or a new kind of clock, is a row in one of these two tables.
import { describeClock } from "../game/terms.ts";
import type { TimeControl } from "../net/protocol.ts";
import { dayMs, minuteMs, secondMs } from "../shell/durations.ts";
import { say } from "../words/say.ts";

interface Preset {
  /** What is stored, so it must not change. */
  id: string;
  name: string;
  note?: string;
  clock?: TimeControl;
}

function live(minutes: number, increment: number, note: string): Preset {
  const clock = { initial_ms: minutes * minuteMs, increment_ms: increment * secondMs };
  return { id: `${minutes}+${increment}`, name: describeClock(clock), note, clock };
}

function daysAMove(days: number): Preset {
  return {
    id: `${days}d`,
    name: say("web.new_game.pace_days", { days }),
    note: say("web.new_game.pace_days_note"),
    clock: { per_move_ms: days * dayMs },
  };
}

/** Few, so that on a small server people choose the same one. */
export const presets: Preset[] = [
  { id: "untimed", name: say("web.clock.untimed") },
  live(3, 2, say("web.new_game.blitz")),
  live(5, 3, say("web.new_game.blitz")),
  live(10, 5, say("web.new_game.rapid")),
  live(15, 10, say("web.new_game.rapid")),
  live(30, 20, say("web.new_game.classical")),
  daysAMove(3),
];

/** One field of a `TimeControl`, as it is typed. */
export interface Amount {
  field: string;
  label: string;
  unitMs: number;
  usual: number;
  range: [least: number, most: number];
}

interface Kind {
  id: string;
  name: string;
  amounts: Amount[];
}

export const kinds: [Kind, ...Kind[]] = [
  {
    id: "live",
    name: say("web.new_game.live"),
    amounts: [
      {
        field: "initial_ms",
        label: say("web.new_game.minutes"),
        unitMs: minuteMs,
        usual: 10,
        range: [0.5, 180],
      },
      {
        field: "increment_ms",
        label: say("web.new_game.increment"),
        unitMs: secondMs,
        usual: 5,
        range: [0, 180],
      },
    ],
  },
  {
    id: "correspondence",
    name: say("web.new_game.correspondence"),
    amounts: [
      {
        field: "per_move_ms",
        label: say("web.new_game.days"),
        unitMs: dayMs,
        usual: 3,
        range: [0.5, 30],
      },
    ],
  },
];

export interface ClockDraft {
  /** The id of a preset or of a kind. */
  id: string;
  /** By field. Each kind keeps its numbers while another is tried. */
  typed: Record<string, string>;
}

export function typedAmount({ typed }: ClockDraft, { field, usual }: Amount): string {
  return typed[field] ?? `${usual}`;
}

export function timeControlOf(draft: ClockDraft): TimeControl | undefined {
  const kind = kinds.find(({ id }) => id === draft.id);
  if (!kind) return presets.find(({ id }) => id === draft.id)?.clock;
  const fields = kind.amounts.map((amount) => [
    amount.field,
    Number(typedAmount(draft, amount)) * amount.unitMs,
  ]);
  return Object.fromEntries(fields);
}
