// Labels that stand alone. A sentence about a side or a piece selects on its id instead.
import type { GameCard } from "../net/protocol.ts";
import { variantOf } from "../net/session.ts";
import { say } from "../words/say.ts";

export const sideName = (side: string): string => say("web.variants.side", { side });

export const pieceName = (piece: string): string => say("web.variants.piece", { piece });

export function sideOptions(sides: string[]): [side: string, label: string][] {
  return sides.map((side) => [side, sideName(side)]);
}

/** Custom rules are marked, since they may take any name, and so is a start that is not the usual. */
export function variantLabel(card: Pick<GameCard, "variant" | "custom" | "set_up">): string {
  const name = variantOf(card)?.name ?? "";
  const variant = card.custom ? say("web.variants.custom_name", { name }) : name;
  return card.set_up ? say("web.variants.set_up", { variant }) : variant;
}
