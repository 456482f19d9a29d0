// A live game that has begun calls its player to the board, in one tab of all that hear of it.
import { randomKey } from "../net/random_key.ts";
import { navigateFromOverlay, path } from "../shell/router.ts";
import { recall, remember } from "../shell/storage.ts";
import { shownGame } from "./shown_game.ts";

/** Long enough for one tab's storage to reach the others. */
const stepMs = 120;

const pause = (steps: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, steps * stepMs));

/** The tab that the player is likeliest to be looking at goes first. */
function placeInLine(isThere: boolean): number {
  if (document.hidden) return isThere ? 3 : 4;
  if (isThere) return 0;
  return document.hasFocus() ? 1 : 2;
}

/** By storage, since Web Locks need HTTPS, which a club's own network may not have. */
export async function answerSummons(game: string): Promise<void> {
  const isThere = (): boolean => path.peek() === `game/${game}`;
  const isFree = (): boolean => isThere() || !shownGame.peek()?.isAbsorbing;
  const claim = `${game} ${randomKey()}`;
  const place = placeInLine(isThere());
  if (place > 0) await pause(place);
  if (!isFree() || recall("summons")?.startsWith(game)) return;
  remember("summons", claim);
  if (isThere()) return;
  await pause(1);
  const standing = recall("summons");
  if (!isFree() || (standing?.startsWith(game) && standing !== claim)) return;
  navigateFromOverlay(`game/${game}`);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
