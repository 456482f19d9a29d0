import { urlOf } from "../shell/router.ts";

export function studyUrl(study: string, chapter?: string): string {
  return urlOf(`study/${study}${chapter ? `?${new URLSearchParams({ chapter })}` : ""}`);
}

export function chapterInAddress(): string | undefined {
  return new URLSearchParams(location.search).get("chapter") ?? undefined;
}
