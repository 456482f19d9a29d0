import { useEffect, useState } from "preact/hooks";
import type { Reply } from "../net/protocol.ts";

/** Also how long a result stays on the screen. */
const searchPeriodMs = 4000;
/** A game whose players have wandered off may never end. */
const reviewPeriodMs = 60_000;

interface Tuning {
  /** Undefined until the server has answered, and null if there is nothing to show. */
  game: string | null | undefined;
  isPlaying: boolean;
  onOver(): void;
}

/** Which game is on TV. */
export function useTuning(ask: () => Promise<Reply<"tv"> | null>, isOnline = true): Tuning {
  const [game, setGame] = useState<string | null>();
  const [ended, setEnded] = useState<string | null>();
  const isPlaying = Boolean(game) && game !== ended;
  useEffect(() => {
    const tune = async (): Promise<void> => {
      const reply = await ask();
      if (reply?.type === "tv") setGame(reply.game);
    };
    if (game === undefined) void tune();
    const timer = setInterval(tune, isPlaying ? reviewPeriodMs : searchPeriodMs);
    return () => clearInterval(timer);
  }, [game, isPlaying, isOnline]);
  return { game, isPlaying, onOver: () => setEnded(game) };
}
