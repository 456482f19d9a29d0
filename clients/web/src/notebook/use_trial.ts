import { useState } from "preact/hooks";
import { unconfirmed } from "../board/position.ts";
import type { Game } from "../game/feed.ts";
import type { Analysis, Fields, PlayedMove, Refusal, Variant } from "../net/protocol.ts";
import { referenceTo, request } from "../net/session.ts";
import { useReply } from "../net/use_reply.ts";

/** A line that is being tried from a game's present position. */
export interface Trial {
  /** The game's own moves, and then those tried. */
  moves: PlayedMove[];
  tried: PlayedMove[];
  /** About the position after them, once the server has said. */
  facts: Analysis | null;
  refusal: Refusal | null;
  play(move: string): void;
  /** Keeps only so many of the moves tried. */
  backTo(count: number): void;
  show(line: string[]): void;
}

export const textsOf = (moves: PlayedMove[]): string[] => moves.map(({ move }) => move);

/** What was tried is kept for as long as the game follows it. It asks nothing unless `isShown`. */
export function useTrial(game: Game, variant: Variant, isShown: boolean): Trial {
  const { history, epoch } = game;
  const [path, setPath] = useState({ epoch, moves: history });
  const isFollowed =
    isShown && path.epoch === epoch && history.every(({ move }, n) => move === path.moves[n]?.move);
  const expected = isFollowed ? path.moves : history;

  // From the game's start, so that repetition counts as it would in the game.
  const question = (moves: string[]): Fields<"analyse"> => ({
    variant: referenceTo(variant),
    setup: game.start,
    moves,
    evaluate: false,
  });
  const reply = useReply("analyse", isShown ? question(textsOf(expected)) : null);
  const facts = reply?.type === "analysis" ? reply : null;
  const moves = facts?.history ?? expected;
  return {
    moves,
    tried: moves.slice(history.length),
    facts,
    refusal: reply?.type === "error" ? reply : null,
    play: (move) => facts && setPath({ epoch, moves: [...moves, unconfirmed(move, facts)] }),
    backTo: (count) => setPath({ epoch, moves: moves.slice(0, history.length + count) }),
    show: async (line) => {
      const shown = await request("analyse", question([...textsOf(history), ...line]));
      if (shown.type === "analysis") setPath({ epoch, moves: shown.history });
    },
  };
}
