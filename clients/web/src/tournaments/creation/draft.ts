// What is typed into "New tournament". It outlasts the dialog, which a link to the rules closes.
import { signal } from "@preact/signals";
import type { Fields, TournamentEntry, TournamentFormat } from "../../net/protocol.ts";
import { findVariant } from "../../net/session.ts";
import { type ClockDraft, timeControlOf } from "../../new_game/clocks.ts";

export interface Draft {
  name: string;
  format: TournamentFormat;
  rounds: string;
  groups: string;
  advancing: string;
  isOverTheBoard: boolean;
  clock: ClockDraft;
  isRated: boolean;
  entry: TournamentEntry;
  isScheduled: boolean;
  /** As a "datetime-local" field has it. */
  starts: string;
  description: string;
}

export type Wish = Omit<Fields<"create_tournament">, "key">;

export const blankDraft: Draft = {
  name: "",
  format: "round_robin",
  rounds: "",
  groups: "1",
  advancing: "2",
  isOverTheBoard: false,
  clock: { id: "10+5", typed: {} },
  isRated: false,
  entry: "open",
  isScheduled: false,
  starts: "",
  description: "",
};

export const draft = signal(blankDraft);

export function revise(changed: Partial<Draft>): void {
  draft.value = { ...draft.value, ...changed };
}

export function hasGroups({ format, groups }: Draft): boolean {
  return format === "round_robin" && Number(groups) > 1;
}

function shapeOf(typed: Draft): Partial<Wish> {
  if (hasGroups(typed)) return { groups: Number(typed.groups), advancing: Number(typed.advancing) };
  return typed.format === "swiss" && typed.rounds ? { rounds: Number(typed.rounds) } : {};
}

function venueOf(typed: Draft, variant: string): Partial<Wish> {
  if (typed.isOverTheBoard)
    return { over_the_board: true, entry: typed.entry === "open" ? "open" : "link" };
  return {
    clock: timeControlOf(typed.clock),
    rated: typed.isRated && findVariant(variant) !== undefined,
    entry: typed.entry,
    starts_ms: typed.isScheduled ? new Date(typed.starts).getTime() : undefined,
  };
}

/** Without whatever was typed into fields that are no longer shown. */
export function wishOf(typed: Draft, variant: string): Wish {
  return {
    name: typed.name.trim(),
    format: typed.format,
    variant: variant.trim(),
    description: typed.description.replace(/\s+/g, " ").trim() || undefined,
    ...shapeOf(typed),
    ...venueOf(typed, variant),
  };
}
