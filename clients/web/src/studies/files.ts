// Studies as .otg files. They go over HTTP with the token, since a study may be private.
import { saveFile } from "../import/save_file.ts";
import { postRecord } from "../import/upload.ts";
import type { Refusal, StudyImport } from "../net/protocol.ts";
import { authorization } from "../net/session.ts";
import { urlOf } from "../shell/router.ts";
import { messageOf } from "../words/from_server.ts";
import { say } from "../words/say.ts";

/** The file at one of the server's addresses, or why it cannot be had. */
export async function fetchRecord(address: string): Promise<Blob | string> {
  try {
    const response = await fetch(urlOf(address), { headers: authorization() });
    return response.ok ? await response.blob() : messageOf((await response.json()) as Refusal);
  } catch {
    return say("web.import.unreachable");
  }
}

/** Saves them as one file, or returns why it could not. */
export async function download(name: string, studies: string[]): Promise<string | null> {
  const texts: string[] = [];
  for (const study of studies) {
    const record = await fetchRecord(`api/studies/${study}.otg`);
    if (typeof record === "string") return record;
    texts.push(await record.text());
  }
  saveFile(`${name}.otg`, texts.join("\n"));
  return null;
}

/** Adds the file's games to a study, or without one makes a new one. */
export function uploadChapters(
  study: string | undefined,
  record: Blob,
  query: Record<string, string>,
): Promise<StudyImport | string> {
  const address = `api/studies${study ? `/${study}` : ""}?${new URLSearchParams(query)}`;
  return postRecord(address, record, authorization());
}
