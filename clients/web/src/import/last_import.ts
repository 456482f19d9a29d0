// An imported game is private and in no list, so its link is all that leads back to it.
import { signal } from "@preact/signals";
import type { ImportReport } from "../net/protocol.ts";
import { forget, onStoredElsewhere, recallJson, remember } from "../shell/storage.ts";

export type ImportedGames = ImportReport["games"];

const stored = (): ImportedGames => recallJson<ImportedGames>("imported") ?? [];

/** The games of the last import that was listed: 100 at most, as the server takes no more. */
export const lastImport = signal(stored());

onStoredElsewhere("imported", () => {
  lastImport.value = stored();
});

export function keepImport(games: ImportedGames): void {
  lastImport.value = games;
  games.length > 0 ? remember("imported", JSON.stringify(games)) : forget("imported");
}
