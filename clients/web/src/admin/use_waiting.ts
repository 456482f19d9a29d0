import { useEffect } from "preact/hooks";
import { listen } from "../net/session.ts";
import { arrivals } from "../shell/router.ts";
import { type Reloading, useReloading } from "./use_reloading.ts";

/** The server tells of a report only when no other is open. */
const pollMs = 30_000;

export interface Waiting {
  reports: Reloading<"reports">;
  applicants: Reloading<"staff_players">;
}

/** What waits for the staff. It is asked again on news of more, and at each change of section. */
export function useWaiting(isAdmin: boolean): Waiting {
  const reports = useReloading("reports", {});
  const applicants = useReloading("staff_players", isAdmin ? { only: "applicants" } : null);
  useEffect(() => {
    const reload = (): void => {
      reports.reload();
      applicants.reload();
    };
    const first = arrivals.peek();
    const stopFollowing = arrivals.subscribe((arrival) => arrival !== first && reload());
    const stopListening = listen((event) => {
      if (event.type === "notice" && event.kind === "staff") reload();
    });
    const timer = setInterval(() => document.hidden || reload(), pollMs);
    return () => {
      clearInterval(timer);
      stopFollowing();
      stopListening();
    };
  }, []);
  return { reports, applicants };
}
