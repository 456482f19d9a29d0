import { useLayoutEffect, useState } from "preact/hooks";
import { isOnline } from "../net/session.ts";

/**
 * Why the last try failed. It is dropped when its cause may have gone: when the connection comes
 * back, or when `subject`, which is whatever was tried, changes.
 */
export function useFault(subject?: unknown): [string | null, (fault: string | null) => void] {
  const [fault, setFault] = useState<string | null>(null);
  useLayoutEffect(() => setFault(null), [subject]);
  useLayoutEffect(() => {
    if (isOnline.value) setFault(null);
  }, [isOnline.value]);
  return [fault, setFault];
}
