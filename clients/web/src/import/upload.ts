import type { ImportReport, Refusal } from "../net/protocol.ts";
import { urlOf } from "../shell/router.ts";

const mostBytes = 1024 * 1024;
const tooLarge =
  "That is more than 1 MiB, the most that can be imported at once. Split it into smaller parts.";

/**
 * Returns the server's report, or why there is none. A file goes as its bytes, since only the
 * server knows how to tell its encoding.
 */
export async function upload(record: Blob, variant?: string): Promise<ImportReport | string> {
  // Checked here too: a server that hangs up on a long body looks like a lost connection.
  if (record.size > mostBytes) return tooLarge;
  if (record.size === 0) return "There is nothing to import. Paste a record or choose a file.";
  const query = variant ? `?${new URLSearchParams({ variant })}` : "";
  const body = await record.arrayBuffer().catch(() => null);
  if (!body) return "That file cannot be read.";
  const response = await fetch(urlOf(`api/import${query}`), { method: "POST", body }).catch(
    () => null,
  );
  if (!response) return "The server cannot be reached. Try again in a moment.";
  if (response.status === 413) return tooLarge;
  const answer: ImportReport | Refusal | null = await response.json().catch(() => null);
  if (answer && "games" in answer) return answer;
  return answer?.message ?? `The server could not import that (status ${response.status}).`;
}
