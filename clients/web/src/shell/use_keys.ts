import { useEffect, useRef } from "preact/hooks";

export type KeyActions = Record<string, (() => void) | undefined>;

/** Binds keys for the whole page, but for the controls that have their own use for them. */
export function useKeys(actions: KeyActions): void {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
      const isElsewhere =
        event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
      const action = latest.current[event.key];
      if (!action || isTaken || isElsewhere) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
