import { saveFile } from "../import/save_file.ts";
import type { Player, Reply } from "../net/protocol.ts";
import { request } from "../net/session.ts";
import { messageOf } from "../words/from_server.ts";

const quotaPauseMs = 1000;
const quotaPauses = 5;

/** A long history is more pages than the quota allows at once. */
async function fetchPage(player: string, before: string | undefined): Promise<Reply<"records">> {
  for (let pauses = 0; ; pauses++) {
    const reply = await request("records", { player, before });
    if (reply.type !== "error" || reply.code !== "rate_limited" || pauses === quotaPauses)
      return reply;
    await new Promise((resolve) => setTimeout(resolve, quotaPauseMs));
  }
}

/** Saves all of a player's finished games as one file, or returns why it could not. */
export async function exportGames(player: Player): Promise<string | null> {
  const pages: string[] = [];
  let before: string | undefined;
  do {
    const reply = await fetchPage(player.id, before);
    if (reply.type === "error") return messageOf(reply);
    pages.push(reply.text);
    before = reply.next ?? undefined;
  } while (before);
  saveFile(`taflhall-${player.name}.otg`, pages.join("\n"));
  return null;
}
