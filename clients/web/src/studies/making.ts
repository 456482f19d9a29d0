import type { Origin } from "../analysis/analyst.ts";
import type { ImportFault } from "../net/protocol.ts";
import { request } from "../net/session.ts";
import { messageOf } from "../words/from_server.ts";
import { uploadChapters } from "./files.ts";

export interface Order {
  /** The study to add to. Without it, a new one is made. */
  study?: string;
  /** Of the new study, or else of the chapter. A file has names of its own for when it is empty. */
  name: string;
  source: Origin | { record: Blob; variant?: string };
  /** With the same key, a second try makes nothing more. */
  key: string;
}

export interface Made {
  study: string;
  chapter: string;
  warnings: ImportFault[];
}

/** Makes a chapter, or one for each game of a file. A string is the reason why not. */
export async function makeChapter({ study, name, source, key }: Order): Promise<Made | string> {
  if ("record" in source) {
    const { record, variant } = source;
    const query = { key, ...(name && !study && { name }), ...(variant && { variant }) };
    const report = await uploadChapters(study, record, query);
    if (typeof report === "string") return report;
    const [chapter = "", ...more] = report.chapters;
    if (study && name && more.length === 0) await request("set_chapter", { study, chapter, name });
    return { ...report, chapter };
  }
  const reply = study
    ? await request("add_chapter", { study, name, key, ...source })
    : await request("create_study", { name, key, ...source });
  return reply.type === "error" ? messageOf(reply) : { ...reply, warnings: [] };
}
