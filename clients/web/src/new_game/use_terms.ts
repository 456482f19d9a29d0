import { useState } from "preact/hooks";
import { type ClockDraft, untimed } from "./clock_fields.tsx";

/** The clock and side wished for in a new game, whoever it is against. */
export interface Terms {
  clock: ClockDraft;
  setClock(clock: ClockDraft): void;
  /** Anything that is not a side of the variant means a random one. */
  side: string;
  setSide(side: string): void;
}

export function useTerms(): Terms {
  const [clock, setClock] = useState(untimed);
  const [side, setSide] = useState("random");
  return { clock, setClock, side, setSide };
}
