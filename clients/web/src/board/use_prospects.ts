import { useEffect, useState } from "preact/hooks";

import type { Prospect, Refusal, Setup, Variant } from "../net/protocol.ts";
import { isOnline, referenceTo, request } from "../net/session.ts";

const movesInOneRequest = 128;
/** However fast the keys repeat, asking stays far below the rate at which moves would be refused. */
const leastGapMs = 200;
let nextAskAt = 0;

interface Answer {
  prospects: Prospect[];
  /** Why one of the moves is illegal. */
  objection?: Refusal;
}

export async function askProspects(
  variant: Variant,
  setup: Setup,
  moves: readonly string[],
): Promise<Answer> {
  const prospects: Prospect[] = [];
  for (let first = 0; first < moves.length; first += movesInOneRequest) {
    nextAskAt = Math.max(nextAskAt, performance.now()) + leastGapMs;
    const reply = await request("preview", {
      variant: referenceTo(variant),
      setup: { position: setup.position, turn: setup.turn, hand: setup.hand },
      moves: moves.slice(first, first + movesInOneRequest),
    });
    if (reply.type === "error")
      return { prospects, objection: reply.code === "illegal_move" ? reply : undefined };
    prospects.push(...reply.moves);
  }
  return { prospects };
}

/** What the server says that each move would do. Nothing is asked while there are no moves. */
export function useProspects(
  variant: Variant,
  setup: Setup | undefined,
  moves: readonly string[],
): Answer {
  const question = JSON.stringify([variant.rules, setup?.position, setup?.turn, moves]);
  const [last, setLast] = useState<{ question: string; answer: Answer } | null>(null);
  useEffect(() => {
    if (!setup || moves.length === 0) return;
    const timer = setTimeout(
      async () => setLast({ question, answer: await askProspects(variant, setup, moves) }),
      nextAskAt - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [question, isOnline.value]);
  return last?.question === question ? last.answer : { prospects: [] };
}
