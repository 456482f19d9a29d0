import type { InboxEntry } from "../net/protocol.ts";

type Subject = Partial<Pick<InboxEntry, "kind" | "game" | "tournament">>;

/** The address below the root that a notice leads to, which is "" if it is about no one thing. */
export function pageOf({ kind, game, tournament }: Subject): string {
  if (kind === "staff") return "admin";
  if (game) return `game/${encodeURIComponent(game)}`;
  return tournament ? `tournament/${encodeURIComponent(tournament)}` : "";
}
