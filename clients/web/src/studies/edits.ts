// The edits that the server does not yet have. They go in order, one at a time, and are sent again
// after a lost connection, even if their page has been left.
import { effect, signal } from "@preact/signals";
import { disconnected, isPassing } from "../net/link.ts";
import type { Fields, Reply } from "../net/protocol.ts";
import { isOnline, request } from "../net/session.ts";

const retryMs = 2000;

export interface Edit {
  /** Asked when it is sent. */
  fields(): Fields<"edit_chapter">;
  /** Called before the next is sent. */
  onReply(reply: Reply<"edit_chapter">): void;
  /** From then on the server may have it, even if it never says so. */
  wasSent?: boolean;
}

export const unsaved = signal<readonly Edit[]>([]);
let isBusy = false;
let timer = 0;

/** Sends what is waiting after a pause, which a later call begins again. */
export function sendAfter(pauseMs: number): void {
  clearTimeout(timer);
  timer = setTimeout(sendFirst, pauseMs);
}

async function sendFirst(): Promise<void> {
  const [edit] = unsaved.peek();
  if (!edit || isBusy || !isOnline.peek()) return;
  isBusy = edit.wasSent = true;
  const reply = await request("edit_chapter", edit.fields());
  isBusy = false;
  if (reply.type === "error" && (reply === disconnected || isPassing(reply)))
    return sendAfter(retryMs);
  edit.onReply(reply);
  unsaved.value = unsaved.value.slice(1);
  void sendFirst();
}

export function queue(edit: Edit, pauseMs = 0): void {
  unsaved.value = [...unsaved.value, edit];
  sendAfter(pauseMs);
}

effect(() => {
  if (isOnline.value) sendAfter(0);
});
// A phone may never wake a page that has been put away.
document.addEventListener("visibilitychange", sendFirst);
addEventListener("beforeunload", (event) => {
  void sendFirst();
  if (unsaved.value.length > 0) event.preventDefault();
});
