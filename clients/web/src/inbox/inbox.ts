// One's notices, which every page shares. The server keeps them, and so keeps the tabs in step.

import { computed, effect, signal, untracked } from "@preact/signals";
import { disconnected, isPassing } from "../net/link.ts";
import type { InboxEntry, ServerEvent } from "../net/protocol.ts";
import { isOnline, listen, me, request } from "../net/session.ts";
import { path } from "../shell/router.ts";
import { isStranger } from "../site/rights.ts";
import { pageOf } from "./page_of.ts";
import { shownGame } from "./shown_game.ts";
import { answerSummons } from "./summons.ts";

const keptNotices = 100;
const retryMs = 3000;

const stored = signal<InboxEntry[]>([]);
const isVisible = signal(!document.hidden);
const playerId = computed(() => me.value?.id);
/** The highest number that this player has been told of here, once the inbox has first come. */
let newest: number | null = null;

const gameInView = computed(() =>
  isVisible.value && shownGame.value?.isMine ? shownGame.value.id : null,
);

/** Whether the notice leads to the tournament's page that is in view. */
function isOfTournamentInView(notice: InboxEntry): boolean {
  return isVisible.value && !notice.game && pageOf(notice) === path.value && !!notice.tournament;
}

const isInView = (notice: InboxEntry): boolean =>
  notice.game === gameInView.value || isOfTournamentInView(notice);

/** The newest first. Those about what is in view are read, though the server has yet to hear. */
export const notices = computed(() =>
  stored.value.map((one) => (isInView(one) ? { ...one, read: true } : one)),
);
export const unreadCount = computed(() =>
  isStranger.value ? 0 : notices.value.filter(({ read }) => !read).length,
);
/** The latest to arrive, for a screen reader. */
export const arrival = signal<InboxEntry | null>(null);

function greet(notice: InboxEntry): void {
  newest = Math.max(newest ?? 0, notice.number);
  if (!notice.read && !isInView(notice)) arrival.value = notice;
  if (notice.live && notice.game && !notice.tournament) void answerSummons(notice.game);
}

async function refresh(): Promise<void> {
  const known = newest;
  const reply = await request("inbox", {});
  if (reply.type === "error") {
    if (reply !== disconnected && isPassing(reply)) setTimeout(refresh, retryMs);
    return;
  }
  const top = reply.notices[0]?.number ?? 0;
  // One may have come while the reply was on its way.
  const later = stored.value.filter(({ number }) => number > Math.max(top, known ?? 0));
  stored.value = [...later, ...reply.notices];
  const missed = reply.notices.filter(({ number }) => known !== null && number > (newest ?? 0));
  for (const notice of missed.reverse()) greet(notice);
  newest = Math.max(newest ?? 0, top);
}

function hear(event: ServerEvent): void {
  if (event.type === "unread" && event.unread !== stored.value.filter(({ read }) => !read).length)
    void refresh();
  if (event.type !== "notice" || stored.value.some(({ number }) => number === event.number)) return;
  stored.value = [event, ...stored.value].slice(0, keptNotices);
  greet(event);
  if (!event.read && event.game === gameInView.value) void markRead({ game: event.game });
}

async function markRead(subject: Pick<InboxEntry, "game" | "tournament">): Promise<void> {
  const upTo = stored.peek()[0]?.number ?? 0;
  const page = pageOf(subject);
  const reply = await request("read_notices", page ? subject : { up_to: upTo });
  if (reply.type === "error") return;
  const isMarked = (one: InboxEntry): boolean =>
    one.number <= upTo && (!page || pageOf(one) === page);
  stored.value = stored.value.map((one) => (isMarked(one) ? { ...one, read: true } : one));
}

export const markAllRead = (): Promise<void> => markRead({});

export function followInbox(): void {
  document.addEventListener("visibilitychange", () => {
    isVisible.value = !document.hidden;
  });
  effect(() => {
    if (!playerId.value) return;
    stored.value = [];
    arrival.value = null;
    newest = null;
  });
  effect(() => {
    if (isOnline.value) untracked(refresh);
  });
  effect(() => {
    if (isOnline.value && gameInView.value) void markRead({ game: gameInView.value });
  });
  effect(() => {
    const seen = stored.value.find((one) => !one.read && isOfTournamentInView(one));
    if (isOnline.value && seen) void markRead({ tournament: seen.tournament });
  });
  listen(hear);
}
