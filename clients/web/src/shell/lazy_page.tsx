// A page whose script, styles and words are fetched only when somebody goes there.
import { signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isAnswering } from "../net/link.ts";
import { isConnected } from "../net/session.ts";
import { say } from "../words/say.ts";
import { Icon } from "./icons.tsx";
import { Loading } from "./notice.tsx";
import { arrivals, rootUrl, useTitle } from "./router.ts";

const fetchers = new WeakMap<object, () => void>();

/**
 * Only a reload helps: an upgraded server has other scripts, and Chromium never asks twice for one.
 * It comes by itself after a link or a lost connection, so a page that stays broken does not loop.
 */
function Unfetched(): VNode {
  useTitle(say("web.shell.unfetched_title"));
  useEffect(() => {
    let isShown = true;
    let mayHelp = arrivals.peek() > 0;
    const stop = isConnected.subscribe(async (isUp) => {
      mayHelp ||= !isUp;
      if (isUp && mayHelp && (await isAnswering(rootUrl)) && isShown) location.reload();
    });
    return () => {
      isShown = false;
      stop();
    };
  }, []);
  return (
    <div class="notice unfetched">
      <Icon name="knot" />
      <h1>{say("web.shell.unfetched_title")}</h1>
      <p>{say("web.shell.unfetched")}</p>
      <button
        type="button"
        class="button primary"
        disabled={!isConnected.value}
        onClick={() => location.reload()}
      >
        {say("web.shell.reload")}
      </button>
    </div>
  );
}

/** Stands for the component that `load` gives, and is that component at once from then on. */
export function lazyPage<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  Waiting: FunctionComponent = Loading,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | null>(null);
  const hasFailed = signal(false);
  let isAskedFor = false;
  const fetchOnce = (): void => {
    if (isAskedFor) return;
    isAskedFor = true;
    load().then(
      (component) => {
        loaded.value = component;
      },
      () => {
        hasFailed.value = true;
      },
    );
  };
  const LazyPage = (props: Props): VNode => {
    fetchOnce();
    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;
    return hasFailed.value ? <Unfetched /> : <Waiting />;
  };
  fetchers.set(LazyPage, fetchOnce);
  return LazyPage;
}

/** The page stays as it is until the dialog has come. */
export function lazyDialog<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  return lazyPage(load, () => null);
}

/** Begins to fetch a page that is likely to be shown soon, if it is a lazy one. */
export function fetchAhead({ type }: VNode): void {
  if (typeof type === "function") fetchers.get(type)?.();
}
