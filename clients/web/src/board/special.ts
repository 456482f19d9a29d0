import type { Variant } from "../net/protocol.ts";

/** The marked squares by kind. A camp goes by its side. */
export function specialSquares({ special }: Variant): [kind: string, squares: string[]][] {
  return Object.entries({ throne: special.throne, corner: special.corners, ...special.camps });
}
