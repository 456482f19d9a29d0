import { useEffect } from "preact/hooks";

/** Keeps the screen on, where the browser can: it needs HTTPS, and may refuse on a low battery. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // Hiding the page releases it.
    const take = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
