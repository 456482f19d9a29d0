// The lessons that have been done on this device.
import { signal } from "@preact/signals";
import { onStoredElsewhere, recall, remember } from "../shell/storage.ts";

const recallDone = (): string[] => recall("lessons")?.split(" ") ?? [];

export const lessonsDone = signal(recallDone());

onStoredElsewhere("lessons", () => {
  lessonsDone.value = recallDone();
});

export function noteDone(id: string): void {
  lessonsDone.value = [...new Set([...lessonsDone.value, id])];
  remember("lessons", lessonsDone.value.join(" "));
}
