// The club's name, looks and terms of entry, as the server last gave them.
import { signal } from "@preact/signals";
import type { SiteFacts } from "../net/protocol.ts";

const plain: SiteFacts = { featured: [], access: "open", guest_chat: true, fixed: [] };

export const site = signal<SiteFacts>(plain);

/** The component is drawn again when the site changes. */
export const useSite = (): SiteFacts => site.value;

export function keepSite(facts: SiteFacts = plain): void {
  site.value = facts;
}
