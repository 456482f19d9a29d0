import { copenhagen } from "./copenhagen.ts";
import { fidchell } from "./fidchell.ts";
import { hnefatafl } from "./hnefatafl.ts";
import type { Course } from "./lesson.ts";

export const courses: Course[] = [hnefatafl, fidchell, copenhagen];
