// The lessons that have been done on this device.
import { signal } from "@preact/signals";
import { onStoredElsewhere, recall, remember } from "../shell/storage.ts";
import type { Course, Lesson } from "./lesson.ts";

const recallDone = (): string[] => recall("lessons")?.split(" ") ?? [];

export const lessonsDone = signal(recallDone());

onStoredElsewhere("lessons", () => {
  lessonsDone.value = recallDone();
});

export const isDone = ({ id }: Lesson): boolean => lessonsDone.value.includes(id);

/** The first that has been begun and not finished, or else the first that is not finished. */
export function currentAmong(courses: Course[]): Course | undefined {
  const unfinished = courses.filter(({ lessons }) => !lessons.every(isDone));
  return unfinished.find(({ lessons }) => lessons.some(isDone)) ?? unfinished[0];
}

export function noteDone(id: string): void {
  lessonsDone.value = [...new Set([...lessonsDone.value, id])];
  remember("lessons", lessonsDone.value.join(" "));
}
