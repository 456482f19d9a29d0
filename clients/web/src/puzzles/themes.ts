import { say } from "../words/say.ts";

export const themeName = (theme: string): string => say("web.puzzles.theme_name", { theme });
