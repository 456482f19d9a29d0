import type { Game } from "../game/feed.ts";
import { isCorrespondence } from "../game/terms.ts";
import type { Panel } from "../panels/panels.tsx";
import { say } from "../words/say.ts";
import { LinesPanel } from "./lines_panel.tsx";
import { NotesPanel } from "./notes_panel.tsx";
import type { Trial } from "./use_trial.ts";

export function hasNotes(game: Game, mySide: string | undefined): boolean {
  return !!mySide && isCorrespondence(game.clock) && Object.values(game.players).every(Boolean);
}

export function hasLines(game: Game, mySide: string | undefined): boolean {
  return hasNotes(game, mySide) && game.status === "playing";
}

/** What a player of a correspondence game has beside the usual panels. */
export function notebookPanels(game: Game, mySide: string | undefined, trial: Trial): Panel[] {
  const player = mySide && game.players[mySide];
  if (!player || !hasNotes(game, mySide)) return [];
  const notes: Panel = {
    id: "notes",
    label: say("web.notebook.notes"),
    icon: "pen",
    content: () => <NotesPanel game={game.game} player={player.id} />,
  };
  const lines: Panel = {
    id: "lines",
    label: say("web.notebook.lines"),
    icon: "lens",
    content: (isShown) => (
      <LinesPanel game={game} mySide={mySide} trial={trial} isShown={isShown} />
    ),
  };
  return hasLines(game, mySide) ? [notes, lines] : [notes];
}
