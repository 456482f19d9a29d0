// What the page and the service worker both do with the browser's subscription.
import type { Fields } from "../net/protocol.ts";

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

/** Whether it will take pushes from the server with that key. */
export function isFor(subscription: PushSubscription, key: string): boolean {
  const own = new Uint8Array(subscription.options.applicationServerKey ?? new ArrayBuffer(0));
  return own.join() === bytesOf(key).join();
}

/** Gives the subscription that there is already, if it is for the same key. */
export function subscribe(pushes: PushManager, key: string): Promise<PushSubscription> {
  return pushes.subscribe({ userVisibleOnly: true, applicationServerKey: bytesOf(key) });
}

export function fieldsOf(subscription: PushSubscription): Fields<"push_subscribe"> {
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  return { endpoint: subscription.endpoint, p256dh, auth };
}
