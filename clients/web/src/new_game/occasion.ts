import type { Player, Setup } from "../net/protocol.ts";
import { openOverlay, overlay } from "../shell/router.ts";
import type { Opponent } from "./choices.ts";

/** What is settled before the start dialog opens, and cannot be changed in it. */
export interface Occasion {
  opponent: Opponent;
  /** The friend to challenge. */
  player?: Player;
  /** From the editor. `variant` is an id or a rules string. */
  position?: { variant: string; setup: Setup };
}

export function showStartDialog(occasion: Occasion): void {
  openOverlay({ start: occasion });
}

/** Missing while the dialog is closed. */
export function shownOccasion(): Occasion | undefined {
  return (overlay.value as { start?: Occasion } | null)?.start;
}
