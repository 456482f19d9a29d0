// Each section of the page has an address of its own: /admin#reports, /admin#players/ID.
import { arrivals, urlOf } from "../shell/router.ts";

export type SectionId = "reports" | "players" | "members" | "site" | "health" | "log";

export function adminUrl(section: SectionId, player?: string): string {
  return urlOf(player ? `admin#${section}/${player}` : `admin#${section}`);
}

export function useAdminAddress(): { section?: string; player?: string } {
  void arrivals.value; // `path` leaves out the fragment
  const [section, player] = location.hash.slice(1).split("/");
  return { section, player };
}
