// A search of the archive, which lives in the page's address so that it can be linked.
import type { Player } from "../net/protocol.ts";
import { urlOf } from "../shell/router.ts";

const names = ["player", "variant", "side", "result", "since", "until", "before"] as const;

/** As `/api/games` names them. What is empty or missing does not narrow the search. */
export type Search = Partial<Record<(typeof names)[number], string>>;

function queryOf(search: Search): URLSearchParams {
  const pairs = names.map((name) => [name, search[name]?.trim() ?? ""]);
  return new URLSearchParams(pairs.filter(([, value]) => value));
}

export function searchInAddress(): Search {
  const query = new URLSearchParams(location.search);
  return Object.fromEntries(names.map((name) => [name, query.get(name) ?? ""]));
}

export function archiveUrl(search: Search): string {
  const query = `${queryOf(search)}`;
  return urlOf(query ? `archive?${query}` : "archive");
}

/** An account goes by its name, which the form can show. Only an id finds a guest. */
export function archiveUrlOf({ id, name, registered }: Player): string {
  return archiveUrl({ player: registered ? name : id });
}

/** By the browser's time zone, as the list's dates are. The server says what is wrong with a non-date. */
function momentOn(day: string | undefined, time: string): string | undefined {
  const ms = new Date(`${day}T${time}`).getTime();
  return day && !Number.isNaN(ms) ? `${Math.max(ms, 0)}` : day;
}

export function apiUrl(search: Search): string {
  const since = momentOn(search.since, "00:00");
  const until = momentOn(search.until, "23:59:59.999");
  return urlOf(`api/games?status=over&limit=25&${queryOf({ ...search, since, until })}`);
}
