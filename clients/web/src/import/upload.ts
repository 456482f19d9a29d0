import type { ImportReport, Refusal } from "../net/protocol.ts";
import { urlOf } from "../shell/router.ts";
import { messageOf } from "../words/from_server.ts";
import { say } from "../words/say.ts";

const mostBytes = 1024 * 1024;

/**
 * Returns the server's report, or why there is none. A file goes as its bytes, since only the
 * server knows how to tell its encoding.
 */
export async function postRecord<Report extends object>(
  address: string,
  record: Blob,
  headers?: Record<string, string>,
): Promise<Report | string> {
  // Checked here too: a server that hangs up on a long body looks like a lost connection.
  if (record.size > mostBytes) return say("web.import.too_large");
  if (record.size === 0) return say("web.import.empty");
  const body = await record.arrayBuffer().catch(() => null);
  if (!body) return say("web.import.unreadable");
  const response = await fetch(urlOf(address), { method: "POST", body, headers }).catch(() => null);
  if (!response) return say("web.import.unreachable");
  if (response.status === 413) return say("web.import.too_large");
  const answer: Report | Refusal | null = await response.json().catch(() => null);
  if (!answer) return say("web.import.failed", { status: response.status });
  return "message" in answer ? messageOf(answer) : answer;
}

export function upload(record: Blob, variant?: string): Promise<ImportReport | string> {
  return postRecord(`api/import${variant ? `?${new URLSearchParams({ variant })}` : ""}`, record);
}
