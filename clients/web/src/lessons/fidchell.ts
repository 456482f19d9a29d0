import type { Course } from "./lesson.ts";

export const fidchell: Course = {
  variant: "fidchell",
  side: "gold",
  lessons: [
    {
      id: "placing",
      title: "web.lessons.placing.title",
      steps: [
        {
          pieces: {},
          turn: "gold",
          hand: { gold: 7, silver: 7 },
          goal: "follow",
          solution: ["d4"],
          marks: ["d4"],
          task: "web.lessons.placing.task_1",
          hint: "web.lessons.placing.hint_1",
        },
        {
          pieces: { G: "c4", S: "d4" },
          turn: "gold",
          hand: { gold: 6, silver: 6 },
          goal: "gain",
          solution: ["e4"],
          task: "web.lessons.placing.task_2",
          hint: "web.lessons.placing.hint_2",
        },
      ],
      moral: "web.lessons.placing.moral",
    },
    {
      id: "flanking",
      title: "web.lessons.flanking.title",
      steps: [
        {
          pieces: { G: "b3 d6 f2", S: "c3 f5 b6" },
          turn: "gold",
          goal: "gain",
          solution: ["d6-d3"],
          task: "web.lessons.flanking.task_1",
          hint: "web.lessons.flanking.hint_1",
        },
        {
          pieces: { G: "d1 f6 a5", S: "c3 e3 e6" },
          turn: "gold",
          goal: "gain",
          solution: ["d1-d6"],
          task: "web.lessons.flanking.task_2",
          hint: "web.lessons.flanking.hint_2",
        },
      ],
      moral: "web.lessons.flanking.moral",
    },
    {
      id: "fatal-square",
      title: "web.lessons.fatal_square.title",
      steps: [
        {
          pieces: { G: "b4 g4 f7 f1", S: "c4 d3 d5 f6" },
          turn: "gold",
          goal: "gain",
          solution: ["f1-f5"],
          task: "web.lessons.fatal_square.task_1",
          hint: "web.lessons.fatal_square.hint_1",
        },
        {
          pieces: { G: "d2 d6 a4 g1", S: "d3 d5 f6 g5" },
          turn: "gold",
          goal: "gain",
          solution: ["a4-d4"],
          task: "web.lessons.fatal_square.task_2",
          hint: "web.lessons.fatal_square.hint_2",
        },
      ],
      moral: "web.lessons.fatal_square.moral",
    },
    {
      id: "safe-corner",
      title: "web.lessons.safe_corner.title",
      steps: [
        {
          pieces: { G: "a4 e6 f4", S: "a5 d3 c6" },
          turn: "gold",
          goal: "follow",
          solution: ["a4-a1"],
          task: "web.lessons.safe_corner.task_1",
          hint: "web.lessons.safe_corner.hint_1",
        },
      ],
      moral: "web.lessons.safe_corner.moral",
    },
    {
      id: "last-pieces",
      title: "web.lessons.last_pieces.title",
      steps: [
        {
          pieces: { G: "c1 e5 b6", S: "d1" },
          turn: "gold",
          goal: "win",
          solution: ["e5-e1"],
          task: "web.lessons.last_pieces.task_1",
          hint: "web.lessons.last_pieces.hint_1",
        },
        {
          pieces: { G: "b1 d2 f5", S: "a1" },
          turn: "gold",
          goal: "win",
          solution: ["d2-a2"],
          task: "web.lessons.last_pieces.task_2",
          hint: "web.lessons.last_pieces.hint_2",
        },
        {
          pieces: { G: "c1 b2 b3", S: "b1" },
          turn: "gold",
          goal: "win",
          solution: ["b2-a2", "b1-b2", "c1-c2"],
          task: "web.lessons.last_pieces.task_3",
          hint: "web.lessons.last_pieces.hint_3",
        },
      ],
      moral: "web.lessons.last_pieces.moral",
    },
  ],
};
