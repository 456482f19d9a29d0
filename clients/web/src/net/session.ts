// The page's one conversation with the server, carried across as many links as it takes.
import { batch, signal } from "@preact/signals";
import { rootUrl } from "../shell/router.ts";
import { recall, remember } from "../shell/storage.ts";
import { guestName } from "./guest_name.ts";
import { disconnected, Link } from "./link.ts";
import type {
  Exchanges,
  Fields,
  Player,
  Reply,
  ServerEvent,
  Variant,
  Welcome,
} from "./protocol.ts";

const firstRetryMs = 300;
const longestRetryMs = 5000;

export const isOnline = signal(false);
/** Why there is no connection, once an attempt has failed. */
export const trouble = signal<string | null>(null);
export const welcome = signal<Welcome | null>(null);
export const me = signal<Player | null>(null);

const listeners = new Set<(event: ServerEvent) => void>();
let link: Link | null = null;
let retryMs = firstRetryMs;
let retryTimer = 0;

export function findVariant(id: string): Variant | undefined {
  return welcome.value?.variants.find((variant) => variant.id === id);
}

/** The variant of a game or a card, which carries its own if the welcome does not have it. */
export function variantOf(game: { variant: string; custom?: Variant }): Variant | undefined {
  return game.custom ?? findVariant(game.variant);
}

/** What to call a variant in a request: its id if that means the same, or else its rules string. */
export function referenceTo(variant: Variant): string {
  return findVariant(variant.id)?.rules === variant.rules ? variant.id : variant.rules;
}

export function request<Type extends keyof Exchanges>(
  type: Type,
  fields: Fields<Type>,
): Promise<Reply<Type>> {
  return link && isOnline.peek() ? link.request(type, fields) : Promise.resolve(disconnected);
}

/** Returns the function that stops listening. */
export function listen(listener: (event: ServerEvent) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Returns the refusal's message, if there is one. */
export async function rename(name: string): Promise<string | null> {
  const reply = await request("rename", { name });
  if (reply.type === "error") return reply.message;
  if (me.value) me.value = { ...me.value, name: name.trim() };
  remember("name", name);
  return null;
}

async function sayHello(own: Link): Promise<void> {
  const token = welcome.value?.token ?? recall("token");
  let reply = token ? await own.request("hello", { protocol: 1, token }) : null;
  if (!reply || (reply.type === "error" && reply.code === "bad_token")) {
    reply = await own.request("hello", { protocol: 1, name: recall("name") ?? guestName() });
  }
  if (reply.type === "error") {
    own.close();
    if (reply !== disconnected) trouble.value = reply.message;
    return;
  }
  const greeting = reply;
  remember("token", greeting.token);
  retryMs = firstRetryMs;
  batch(() => {
    welcome.value = greeting;
    me.value = greeting.player;
    trouble.value = null;
    isOnline.value = true;
  });
}

function connect(): void {
  clearTimeout(retryTimer);
  const own: Link = new Link(new URL("ws", rootUrl).href.replace(/^http/, "ws"), {
    onOpen: () => void sayHello(own),
    onEvent: (event) => {
      for (const listener of listeners) listener(event);
    },
    onClose: () => {
      link = null;
      isOnline.value = false;
      trouble.value ??= welcome.value
        ? "The connection was lost."
        : "The server cannot be reached.";
      // The jitter keeps a restarted server from meeting all its clients in the same instant.
      retryTimer = setTimeout(connect, retryMs * (0.5 + Math.random() / 2));
      retryMs = Math.min(retryMs * 2, longestRetryMs);
    },
  });
  link = own;
}

export function startSession(): void {
  const checkNow = (): void => (link ? link.probe() : connect());
  addEventListener("online", checkNow);
  addEventListener("offline", () => link?.close());
  document.addEventListener("visibilitychange", () => document.hidden || checkNow());
  connect();
}
