import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Choice } from "../shell/choice.tsx";
import { recall, remember } from "../shell/storage.ts";
import { say } from "../words/say.ts";

const levels = [1, 2, 3, 4, 5, 6, 7, 8];

/** The computer's level, as last chosen on any page. */
export const level = signal(levels.find((known) => `${known}` === recall("level")) ?? 1);

function choose(chosen: string): void {
  level.value = Number(chosen);
  remember("level", chosen);
}

export function LevelField(): VNode {
  return (
    <Choice
      legend={say("web.new_game.level")}
      options={levels.map((known) => [`${known}`, `${known}`])}
      value={`${level.value}`}
      onChange={choose}
    />
  );
}
