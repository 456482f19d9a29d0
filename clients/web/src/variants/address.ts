// A variant in a page's query, as `variant=`: an id or a rules string.
import type { Variant } from "../net/protocol.ts";
import { findVariant, referenceTo } from "../net/session.ts";
import { urlOf } from "../shell/router.ts";

export function newGameUrl(variant: Variant): string {
  return urlOf(`?${new URLSearchParams({ variant: referenceTo(variant) })}`);
}

export function variantAskedFor(): string | undefined {
  const asked = new URLSearchParams(location.search).get("variant") ?? "";
  return findVariant(asked) || asked.includes(":") ? asked : undefined;
}

/** The first of `variants`, unless the address asks for another. */
export function variantInAddress(variants: Variant[]): string {
  return variantAskedFor() ?? variants[0]?.id ?? "";
}
