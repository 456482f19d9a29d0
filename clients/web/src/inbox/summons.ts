// A live game that has begun calls its player to the board, in one tab of all that hear of it.
import { randomKey } from "../net/random_key.ts";
import { isUnattended, navigateFromOverlay, path } from "../shell/router.ts";
import { recall, remember } from "../shell/storage.ts";
import { shownGame } from "./shown_game.ts";

/** Long enough for one tab's storage to reach the others. */
const stepMs = 120;

const pause = (steps: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, steps * stepMs));

export const isAtGame = (game: string): boolean => path.value === `game/${game}`;

/** Whether this tab may be turned to the game. */
export function isFreeFor(game: string): boolean {
  return isAtGame(game) || !(isUnattended.value || shownGame.value?.isAbsorbing);
}

/** The tab that the player is likeliest to be looking at goes first. */
function placeInLine(isThere: boolean): number {
  if (document.hidden) return isThere ? 3 : 4;
  if (isThere) return 0;
  return document.hasFocus() ? 1 : 2;
}

/**
 * Whether this is the tab to go. By storage, since Web Locks need HTTPS, which a club's own network
 * may not have.
 */
export async function claimSummons(game: string): Promise<boolean> {
  const claim = `${game} ${randomKey()}`;
  const place = placeInLine(isAtGame(game));
  if (place > 0) await pause(place);
  if (!isFreeFor(game) || recall("summons")?.startsWith(game)) return false;
  remember("summons", claim);
  if (isAtGame(game)) return false;
  await pause(1);
  const standing = recall("summons");
  return !standing?.startsWith(game) || standing === claim;
}

export function goToGame(game: string): void {
  if (isAtGame(game) || !isFreeFor(game)) return;
  navigateFromOverlay(`game/${game}`);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export async function answerSummons(game: string): Promise<void> {
  if (await claimSummons(game)) goToGame(game);
}
