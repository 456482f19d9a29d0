import { useState } from "preact/hooks";
import { endsOf, type Pieces } from "./position.ts";

/** Choosing a move ahead of one's turn. Any square will do: the server says later what is legal. */
export interface Planning {
  isOwn(symbol: string): boolean;
  isPlacing: boolean;
  premove: string | null;
  onPremove(move: string | null): void;
}

interface ChoosingOptions {
  pieces: Pieces;
  legal: readonly string[];
  /** The piece that must go on, which is chosen for the player and cannot be put down. */
  runner?: string;
  planning?: Planning;
  droppedPremove?: string | null;
  onMove(move: string, how: { wasDragged: boolean }): void;
}

export interface Choosing {
  movable: Set<string | undefined>;
  selected: string | null;
  /** A move that was meant and is not legal, until something else is tried. `key` tells tries apart. */
  refused: { move: string; isPremove: boolean; key: number } | null;
  moveTo(square: string): string;
  pickUp(square: string): void;
  letGo(): void;
  /** Returns whether the square had anything to do with a move. */
  activate(square: string, wasDragged: boolean): boolean;
}

/** A tap elsewhere only lets go of the piece, and needs no explaining. */
const areInLine = (one: string, other: string): boolean =>
  one !== other && (one[0] === other[0] || one.slice(1) === other.slice(1));

/** Picking a piece and a square for it, on one's turn or ahead of it. */
export function useChoosing(options: ChoosingOptions): Choosing {
  const { pieces, legal, runner, planning, droppedPremove, onMove } = options;
  const [chosen, choose] = useState<string | null>(null);
  const [attempt, setAttempt] = useState({ among: [] as typeof legal, refused: "", key: 0 });
  const noteAttempt = (refused = ""): void =>
    setAttempt({ among: legal, refused, key: attempt.key + 1 });

  const movable = new Set(
    planning && !planning.isPlacing
      ? [...pieces].filter(([, symbol]) => planning.isOwn(symbol)).map(([square]) => square)
      : legal.map((move) => endsOf(move).from),
  );
  const isRunning = runner !== undefined && legal.length > 0;
  const selected = isRunning ? runner : chosen && movable.has(chosen) ? chosen : null;
  const moveTo = (square: string): string => (selected ? `${selected}-${square}` : square);

  const isMeant = (square: string, wasDragged: boolean): boolean => {
    if (planning?.isPlacing) return !pieces.has(square) && square !== planning.premove;
    if (isRunning) return square !== runner;
    if (!selected) return movable.has(undefined);
    return !movable.has(square) && (!!planning || wasDragged || areInLine(selected, square));
  };

  const activate = (square: string, wasDragged: boolean): boolean => {
    const move = isMeant(square, wasDragged) ? moveTo(square) : null;
    const isLegal = legal.includes(moveTo(square));
    if (planning) planning.onPremove(move);
    else if (isLegal) onMove(moveTo(square), { wasDragged });
    noteAttempt(move && !planning && !isLegal ? move : "");
    if (isRunning) choose(null);
    else if (square !== selected) choose(move || isLegal || wasDragged ? null : square);
    else if (!wasDragged) choose(null);
    return move !== null || selected !== null || movable.has(square);
  };

  const hasTried = attempt.among === legal;
  const refused = legal.length > 0 && (hasTried ? attempt.refused : droppedPremove);
  return {
    movable,
    selected,
    refused: refused ? { move: refused, isPremove: !hasTried, key: attempt.key } : null,
    moveTo,
    activate,
    pickUp: (square) => {
      noteAttempt();
      choose(square);
    },
    letGo: () => {
      choose(null);
      planning?.onPremove(null);
    },
  };
}
