import { computed } from "@preact/signals";
import { findVariant, welcome } from "../net/session.ts";
import { site } from "../site/site.ts";

/** In the order in which they are offered: the club's own first. */
export const offeredVariants = computed(() => {
  const featured = site.value.featured.flatMap((id) => findVariant(id) ?? []);
  return [...new Set([...featured, ...(welcome.value?.variants ?? [])])];
});
