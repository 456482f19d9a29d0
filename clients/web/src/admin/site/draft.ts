// What an admin has changed and not yet saved. It outlasts a look at another page.
import { signal } from "@preact/signals";
import type { Fields, SiteFacts } from "../../net/protocol.ts";
import { request } from "../../net/session.ts";
import { messageOf } from "../../words/from_server.ts";

export type Changes = Fields<"set_site">;
export type Settings = Required<Changes>;

const draft = signal<Changes>({});

export function edit(changes: Changes): void {
  draft.value = { ...draft.value, ...changes };
}

export function discard(): void {
  draft.value = {};
}

/** As `set_site` takes them, where an empty string stands for the default. */
export function settingsOf(site: SiteFacts): Settings {
  const { name = "", welcome = "", accent = "", featured, access, guest_chat } = site;
  return { name, welcome, accent, featured, access, guest_chat };
}

function differing(edits: Changes, base: Changes): Changes {
  const differs = ([setting, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(base[setting as keyof Changes]);
  return Object.fromEntries(Object.entries(edits).filter(differs));
}

/** Only these are sent, so that a save does not undo what another admin has changed meanwhile. */
export function changesTo(site: SiteFacts): Changes {
  const changes = differing(draft.value, settingsOf(site));
  for (const setting of site.fixed) delete changes[setting as keyof Changes];
  return changes;
}

/** Returns the refusal's message, if there is one. What is typed meanwhile stays in the draft. */
export async function save(changes: Changes): Promise<string | null> {
  const saved = draft.value;
  const reply = await request("set_site", changes);
  if (reply.type === "error") return messageOf(reply);
  draft.value = differing(draft.value, saved);
  return null;
}
