import type { Variant } from "../net/protocol.ts";
import { welcome } from "../net/session.ts";

/** "fidchell-9" is a size of "fidchell", not a game of its own. */
export const gameOf = (variant: Variant): string => variant.id.replace(/-\d+$/, "");

/** Each is as far forward as the first of its sizes. */
export function gamesAmong(variants: Variant[]): Variant[] {
  const games = [...new Set(variants.map(gameOf))];
  return games.flatMap((game) => variants.find(({ id }) => id === game) ?? []);
}

/** In the server's order, whichever is featured. */
export function sizesOf(game: string): Variant[] {
  return welcome.value?.variants.filter((variant) => gameOf(variant) === game) ?? [];
}
