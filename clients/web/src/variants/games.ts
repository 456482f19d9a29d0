import type { Variant } from "../net/protocol.ts";

/** "fidchell-9" is a size of "fidchell", not a game of its own. */
export const gameOf = (variant: Variant): string => variant.id.replace(/-\d+$/, "");

export function gamesAmong(variants: Variant[]): Variant[] {
  return variants.filter((variant) => variant.id === gameOf(variant));
}
