import type { Course } from "./lesson.ts";

export const copenhagen: Course = {
  variant: "copenhagen",
  side: "defenders",
  lessons: [
    {
      id: "shieldwall",
      title: "web.lessons.shieldwall.title",
      steps: [
        {
          pieces: { K: "f6", T: "d1 e1 f1 e7", t: "c1 d2 e2 f2 g5" },
          turn: "attackers",
          goal: "gain",
          solution: ["g5-g1"],
          task: "web.lessons.shieldwall.task_1",
          hint: "web.lessons.shieldwall.hint_1",
        },
        {
          pieces: { K: "f6", T: "b10 c10 d7", t: "b11 c11 h3 i8" },
          turn: "defenders",
          goal: "gain",
          solution: ["d7-d11"],
          task: "web.lessons.shieldwall.task_2",
          hint: "web.lessons.shieldwall.hint_2",
        },
      ],
      moral: "web.lessons.shieldwall.moral",
    },
    {
      id: "fort",
      title: "web.lessons.fort.title",
      steps: [
        {
          pieces: { K: "f1", T: "e1 h1 f2 g6", t: "c4 j5 d8 i9" },
          turn: "defenders",
          goal: "win",
          solution: ["g6-g2"],
          task: "web.lessons.fort.task_1",
          hint: "web.lessons.fort.hint_1",
        },
        {
          pieces: { K: "f1", T: "e1 h1 f2 g6", t: "k2 c9 i9" },
          turn: "attackers",
          goal: "save",
          solution: ["k2-g2"],
          task: "web.lessons.fort.task_2",
          hint: "web.lessons.fort.hint_2",
        },
      ],
      moral: "web.lessons.fort.moral",
    },
  ],
};
