// Starting positions to choose from, for each size of board.
import { formatPosition, squareName } from "../board/position.ts";
import { entryOf, withEntries } from "./rules_string.ts";

/**
 * An eighth of the board, which is mirrored into the rest. "41" is the square four steps from the
 * king along one line and one step along the other.
 */
type Eighth = [defenders: string, attackers: string];

const layouts: Record<string, Record<number, Eighth>> = {
  cross: {
    7: ["10", "20 30"],
    9: ["10 20", "30 40 41"],
    11: ["10 20 30", "40 50 51 52"],
    13: ["10 20 30 40", "50 60 61 62 63"],
  },
  diamond: {
    7: ["11 20", "30 31"],
    9: ["10 11 20", "30 40 41 42"],
    11: ["10 11 20", "40 50 51 52"],
    13: ["10 11 20 21 30", "50 51 52 60 61 62 63"],
  },
  square: {
    7: ["10 11", "20 30 31"],
    9: ["10 11", "30 40 41"],
    11: ["20 21 22", "40 41 50 51 52"],
    13: ["20 21 22", "50 51 60 61 62"],
  },
};

export const sizes = [7, 9, 11, 13];
export const layoutNames = Object.keys(layouts);

function positionOf(layout: string, size: number): string | undefined {
  const eighth = layouts[layout]?.[size];
  if (!eighth) return undefined;
  const [defenders, attackers] = eighth;
  const centre = (size - 1) / 2;
  const pieces = new Map([[squareName(centre, centre), "K"]]);
  for (let file = 0; file < size; file++) {
    for (let rank = 0; rank < size; rank++) {
      const steps = [Math.abs(file - centre), Math.abs(rank - centre)];
      const place = `${Math.max(...steps)}${Math.min(...steps)}`;
      if (defenders.includes(place)) pieces.set(squareName(file, rank), "T");
      if (attackers.includes(place)) pieces.set(squareName(file, rank), "t");
    }
  }
  return formatPosition(pieces, size);
}

export const sizeOf = (rules: string): number => Number(entryOf(rules, "dim"));

/** Missing if the position is none of ours. */
export function layoutOf(rules: string): string | undefined {
  const start = entryOf(rules, "start");
  return layoutNames.find((layout) => start && positionOf(layout, sizeOf(rules)) === start);
}

/** A size or a layout that is not on offer gives way to one that is. */
export function withBoard(rules: string, wanted: number, layout = "cross"): string {
  const size = sizes.includes(wanted) ? wanted : 9;
  return withEntries(rules, { dim: `${size}`, start: positionOf(layout, size), starti: undefined });
}

export const firstRules = withBoard("name:My_tafl", 9);
