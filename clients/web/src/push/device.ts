// Whether this browser takes pushes, and keeping the server's idea of that in step with it.
import { computed, effect, signal } from "@preact/signals";
import { disconnected } from "../net/link.ts";
import { isOnline, request, welcome } from "../net/session.ts";
import { navigate, path, rootUrl, urlOf } from "../shell/router.ts";
import { onStoredElsewhere, recall, remember } from "../shell/storage.ts";
import { messageOf } from "../words/from_server.ts";
import { say } from "../words/say.ts";
import { keepRenewal } from "./renewal.ts";
import { fieldsOf, isFor, subscribe } from "./subscription.ts";

export type Obstacle = "server_off" | "plain_http" | "needs_installing" | "unsupported" | "blocked";

const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
const isSupported = !!workers && "PushManager" in window && !!window.Notification;
const readPermission = (): NotificationPermission | null =>
  isSupported ? Notification.permission : null;

/** "on", "off", or null until the player has been asked. It outlasts signing in and out. */
export const choice = signal(recall("push"));
/** Why the last attempt to subscribe came to nothing. */
export const fault = signal<string | null>(null);
export const isBusy = signal(false);
/** Undefined until the server has said, and null if it sends no pushes. */
export const serverKey = signal<string | null | undefined>(undefined);
const permission = signal(readPermission());
const hasWorker = signal(true);

export const obstacle = computed((): Obstacle | null => {
  if (serverKey.value === null) return "server_off";
  if (!isSecureContext) return "plain_http";
  // Only Safari has this, and on a phone it keeps pushes for a site that is on the Home Screen.
  const isInSafari = "standalone" in navigator && !navigator.standalone;
  if (!isSupported && isInSafari && navigator.maxTouchPoints > 0) return "needs_installing";
  if (!isSupported || !hasWorker.value) return "unsupported";
  return permission.value === "denied" ? "blocked" : null;
});

export const isOn = computed(
  () => choice.value === "on" && permission.value === "granted" && !fault.value,
);

let registered: Promise<ServiceWorkerRegistration | null> = Promise.resolve(null);
let latestUpdate = Promise.resolve();

async function register(): Promise<ServiceWorkerRegistration | null> {
  try {
    const own = await workers?.register(urlOf("service-worker.js"), { scope: rootUrl.href });
    // `workers.ready` could be another site's, further up the same origin.
    const starting = own?.active ? null : (own?.installing ?? own?.waiting);
    while (starting && !own?.active && starting.state !== "redundant")
      await new Promise((resolve) => starting.addEventListener("statechange", resolve));
    if (own?.active) return own;
  } catch {
    // As in some private windows.
  }
  hasWorker.value = false;
  return null;
}

/** Returns the server's refusal, if there is one. */
async function matchChoice(): Promise<string | null> {
  const [key, token] = [serverKey.value, welcome.value?.token];
  const pushes = (await registered)?.pushManager;
  if (!pushes || !key || !token) return null;
  const isWanted = choice.value === "on" && permission.value === "granted";
  const old = await pushes.getSubscription();
  if (old && !(isWanted && isFor(old, key))) {
    // Should this be lost, the server hears from the push service that it has gone.
    await request("push_unsubscribe", { endpoint: old.endpoint });
    await old.unsubscribe();
  }
  if (!isWanted) {
    if (old) await keepRenewal(rootUrl.href, null);
    return null;
  }
  const reply = await request("push_subscribe", fieldsOf(await subscribe(pushes, key)));
  if (reply.type === "error") return reply === disconnected ? null : messageOf(reply);
  await keepRenewal(rootUrl.href, { token, key });
  return null;
}

/** One at a time, since the browser has only one subscription. */
function update(): Promise<void> {
  permission.value = readPermission();
  if (!choice.peek() || !isSupported) return latestUpdate;
  latestUpdate = latestUpdate.then(async () => {
    fault.value = await matchChoice().catch(() => say("web.push.failed"));
  });
  return latestUpdate;
}

export async function choose(next: "on" | "off"): Promise<void> {
  if (isBusy.value) return;
  isBusy.value = true;
  // Before anything is awaited, since Safari asks only in answer to a tap.
  if (next === "on" && isSupported) await Notification.requestPermission();
  choice.value = next;
  remember("push", next);
  await update();
  isBusy.value = false;
}

/** A game's notification has done its job once the game is on the screen. */
async function clearNotification(page: string): Promise<void> {
  if (!page.startsWith("game/") || document.hidden || permission.peek() !== "granted") return;
  const shown = await (await registered)?.getNotifications({ tag: urlOf(page) });
  for (const notification of shown ?? []) notification.close();
}

async function greet(): Promise<void> {
  const reply = await request("push_key", {});
  if (reply.type === "error") return;
  serverKey.value = reply.key;
  await update();
}

export function followPushes(): void {
  registered = register();
  workers?.addEventListener("message", ({ data }) => {
    if (typeof data?.open === "string") navigate(data.open);
  });
  workers?.startMessages();
  // Each connection may be another player's, or to a server with another key.
  effect(() => {
    if (isOnline.value) void greet();
  });
  effect(() => void clearNotification(path.value));
  onStoredElsewhere("push", () => {
    choice.value = recall("push");
    permission.value = readPermission();
  });
  // The player may be back from the browser's settings.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    void update();
    void clearNotification(path.value);
  });
}
