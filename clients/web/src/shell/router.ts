import { batch, computed, signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";

/** Where the site begins, whatever prefix a proxy has put it under: this script is in assets/. */
export const rootUrl = new URL("..", import.meta.url);

const currentPath = (): string => location.pathname.slice(rootUrl.pathname.length);

/** The address below the root, such as "game/k3v9x2m7q4ab". */
export const path = signal(currentPath());

export const isInKiosk = computed(() => path.value === "kiosk");

/** A wall or a kiosk is left to itself: nothing is shown over it, and nothing leads away from it. */
export const isUnattended = computed(() => isInKiosk.value || path.value.startsWith("wall/"));

/** Rises with every change of address, for the pages that start from their query. */
export const arrivals = signal(0);

/**
 * Describes a dialog that has a place in the history, or is null. Back closes such a dialog, and
 * returns to it from a page that it links to.
 */
export const overlay = signal<unknown>(null);
let overlaidUrl: string | null = null;
let isClosingOverlay = false;

function readOverlay(): void {
  overlay.value = history.state?.overlay ?? null;
  overlaidUrl = overlay.value ? location.href : null;
  isClosingOverlay = false;
}

function arrive(): void {
  batch(() => {
    readOverlay();
    path.value = currentPath();
    arrivals.value++;
  });
}

export function urlOf(target: string): string {
  return new URL(target, rootUrl).href;
}

/** What `path` will be if the link is followed, or null if it leaves the site. */
export function pathOf(link: HTMLAnchorElement | null): string | null {
  return link?.href.startsWith(rootUrl.href) ? link.pathname.slice(rootUrl.pathname.length) : null;
}

/** Slashes and commas are allowed in a query, and leave positions and moves fit to read. */
export function urlWithQuery(page: string, query: URLSearchParams): string {
  return urlOf(`${page}?${query}`.replace(/%2[FC]/g, decodeURIComponent));
}

export function navigate(target: string): void {
  if (urlOf(target) !== location.href) history.pushState(null, "", urlOf(target));
  arrive();
  scrollTo(0, 0);
  // As a real page load would, start a screen reader again from the top.
  document.querySelector("main")?.focus({ preventScroll: true });
}

/** Leaves a page that has done its job, so that Back does not return to it. */
export function redirect(target: string): void {
  history.replaceState(null, "", urlOf(target));
  navigate(target);
}

export function openOverlay(description: object): void {
  if (overlay.value) return;
  history.pushState({ overlay: description }, "");
  readOverlay();
}

export function closeOverlay(): void {
  if (!overlay.value || isClosingOverlay) return;
  isClosingOverlay = true;
  history.back();
}

/** Leaves a dialog that has done its job, so that Back does not return to it. */
export function navigateFromOverlay(target: string): void {
  overlay.value ? redirect(target) : navigate(target);
}

/** Makes the site's own links change the page without loading it again. */
export function startRouter(): void {
  // These links are relative, and a browser resolves them anew at each change of address.
  for (const link of document.querySelectorAll<HTMLLinkElement>("[rel$=icon], [rel=manifest]"))
    link.setAttribute("href", link.href);
  readOverlay();
  // The page under a dialog that closes stays as it is.
  addEventListener("popstate", () => (location.href === overlaidUrl ? readOverlay() : arrive()));
  addEventListener("click", (event) => {
    const anchor = event.target instanceof Element ? event.target.closest("a") : null;
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!anchor?.href.startsWith(rootUrl.href) || anchor.hasAttribute("download") || wantsNewTab)
      return;
    event.preventDefault();
    navigate(anchor.href);
  });
}

/** The tab shows it, with the site's name and the count of the inbox. */
export const pageTitle = signal<string | null>(null);

export function useTitle(title: string | null): void {
  useEffect(() => {
    pageTitle.value = title;
  }, [title]);
}

/** Keeps the page's state in its address, without adding to the history. */
export function useAddress(url: string): void {
  useLayoutEffect(() => {
    try {
      history.replaceState(history.state, "", url);
    } catch {
      // Safari refuses many changes in quick succession. The next one catches up.
    }
  }, [url]);
}
