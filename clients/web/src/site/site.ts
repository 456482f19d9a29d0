// The club's name, looks and terms of entry, as the server last gave them.
import { computed, signal } from "@preact/signals";
import type { SiteFacts } from "../net/protocol.ts";
import { recallJson, remember } from "../shell/storage.ts";
import { say } from "../words/say.ts";

const plain: SiteFacts = { featured: [], access: "open", guest_chat: true, fixed: [] };
/** Stands in until the server has spoken, so that a return visit begins in the club's colours. */
const remembered = recallJson<SiteFacts>("site");

export const site = signal<SiteFacts>({ ...plain, ...remembered });
export const isSiteKnown = signal(remembered !== null);
export const siteName = computed(() => site.value.name || say("web.shell.site_name"));

/** The component is drawn again when the site changes. */
export const useSite = (): SiteFacts => site.value;

export function keepSite(facts: SiteFacts = plain): void {
  site.value = facts;
  isSiteKnown.value = true;
  remember("site", JSON.stringify(facts));
}
