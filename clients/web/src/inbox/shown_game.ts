// The game that this tab shows, whose notices are no news to whoever is looking at it.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isCorrespondence } from "../game/terms.ts";
import type { State } from "../net/protocol.ts";
import { me } from "../net/session.ts";

export interface ShownGame {
  id: string;
  isMine: boolean;
  /** The player is in the middle of it, with an opponent who is waiting. */
  isAbsorbing: boolean;
  isOver: boolean;
}

export const shownGame = signal<ShownGame | null>(null);

export function useShownGame(game: State | null): void {
  const id = game?.game;
  const people = [...Object.values(game?.players ?? {}), game?.invited];
  const isMine = people.some((player) => player && player.id === me.value?.id);
  const isAbsorbing = isMine && game?.status === "playing" && !isCorrespondence(game.clock);
  const isOver = game?.status === "over";
  useEffect(() => {
    shownGame.value = id ? { id, isMine, isAbsorbing, isOver } : null;
    return () => {
      shownGame.value = null;
    };
  }, [id, isMine, isAbsorbing, isOver]);
}
