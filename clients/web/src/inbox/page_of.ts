import type { InboxEntry } from "../net/protocol.ts";

/** The address below the root that a notice leads to, which is "" if it is about no one thing. */
export function pageOf({ game, tournament }: Pick<InboxEntry, "game" | "tournament">): string {
  if (game) return `game/${encodeURIComponent(game)}`;
  return tournament ? `tournament/${encodeURIComponent(tournament)}` : "";
}
