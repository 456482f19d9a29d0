// The clocks on offer. A new preset, or a new kind of clock, is a row in one of these two tables.
import { describeClock } from "../game/terms.ts";
import type { TimeControl } from "../net/protocol.ts";
import { dayMs, hourMs, minuteMs, secondMs } from "../shell/durations.ts";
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

function bank(days: number, hours: number, note: string): Preset {
  const clock = { initial_ms: days * dayMs, increment_ms: hours * hourMs };
  return { id: `${days}d+${hours}h`, name: describeClock(clock), note, clock };
}

function byoyomi(minutes: number, periods: number, seconds: number): Preset {
  const clock = { initial_ms: minutes * minuteMs, byoyomi_ms: seconds * secondMs, periods };
  const note = say("web.new_game.byoyomi");
  return { id: `${minutes}+${periods}x${seconds}`, name: describeClock(clock), note, clock };
}

/** Few, so that on a small server people choose the same one. */
export const presets = (): Preset[] => [
  { id: "untimed", name: say("web.clock.untimed") },
  live(3, 2, say("web.new_game.blitz")),
  live(5, 3, say("web.new_game.blitz")),
  live(10, 5, say("web.new_game.rapid")),
  live(15, 10, say("web.new_game.rapid")),
  live(30, 20, say("web.new_game.classical")),
  byoyomi(10, 3, 30),
  daysAMove(3),
  bank(3, 6, say("web.new_game.hnefatafl_org")),
  bank(6.5, 10, say("web.new_game.federation")),
];

/** One field of a `TimeControl`, as it is typed. */
export interface Amount {
  field: string;
  /** What its text is stored under, if another kind has the same field. */
  id?: string;
  label: string;
  unitMs: number;
  /** With none, it may be left empty. */
  usual?: number;
  range: [least: number, most: number];
}

interface Kind {
  id: string;
  name: string;
  isLive?: boolean;
  amounts: Amount[];
}

export const kinds = (): [Kind, ...Kind[]] => [
  {
    id: "live",
    name: say("web.new_game.live"),
    isLive: true,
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
    id: "byoyomi",
    name: say("web.new_game.byoyomi"),
    isLive: true,
    amounts: [
      {
        field: "initial_ms",
        id: "main_time",
        label: say("web.new_game.minutes"),
        unitMs: minuteMs,
        usual: 10,
        range: [0, 180],
      },
      { field: "periods", label: say("web.new_game.periods"), unitMs: 1, usual: 3, range: [1, 30] },
      {
        field: "byoyomi_ms",
        label: say("web.new_game.period"),
        unitMs: secondMs,
        usual: 30,
        range: [1, 600],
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
  {
    id: "bank",
    name: say("web.new_game.bank"),
    amounts: [
      {
        field: "initial_ms",
        id: "bank",
        label: say("web.new_game.bank_days"),
        unitMs: dayMs,
        usual: 7,
        range: [0.5, 30],
      },
      {
        field: "increment_ms",
        id: "bank_increment",
        label: say("web.new_game.bank_increment"),
        unitMs: hourMs,
        usual: 12,
        range: [0, 72],
      },
      { field: "max_move_ms", label: say("web.new_game.cap"), unitMs: dayMs, range: [0.5, 30] },
    ],
  },
];

export interface ClockDraft {
  /** The id of a preset or of a kind. */
  id: string;
  /** By amount. Each kind keeps its numbers while another is tried. */
  typed: Record<string, string>;
}

export function typedAmount({ typed }: ClockDraft, { field, id, usual }: Amount): string {
  return typed[id ?? field] ?? `${usual ?? ""}`;
}

export function timeControlOf(draft: ClockDraft): TimeControl | undefined {
  const kind = kinds().find(({ id }) => id === draft.id);
  if (!kind) return presets().find(({ id }) => id === draft.id)?.clock;
  const fields = kind.amounts
    .filter((amount) => typedAmount(draft, amount) !== "")
    .map((amount) => [amount.field, Number(typedAmount(draft, amount)) * amount.unitMs]);
  return Object.fromEntries(fields);
}
