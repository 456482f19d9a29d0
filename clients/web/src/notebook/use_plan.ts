import { useEffect, useState } from "preact/hooks";
import type { Game } from "../game/feed.ts";
import type { Refusal } from "../net/protocol.ts";
import { isOnline, request } from "../net/session.ts";

export type Line = string[];

interface Plan {
  lines: Line[];
  refusal: Refusal | null;
  change(edit: (lines: Line[]) => Line[]): Promise<void>;
}

/** The player's conditional moves from the game's present position. */
export function usePlan({ game, ply, epoch }: Game, isShown: boolean): Plan {
  const [known, setKnown] = useState({ ply, epoch, lines: [] as Line[] });
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  useEffect(() => {
    if (!isShown) return;
    setRefusal(null);
    void request("notebook", { game }).then(
      (reply) => reply.type === "notebook" && setKnown({ ...reply, epoch }),
    );
  }, [game, ply, epoch, isShown, isOnline.value]);

  const change = async (edit: (lines: Line[]) => Line[]): Promise<void> => {
    // Another tab may have changed them.
    let reply = await request("notebook", { game });
    if (reply.type === "notebook")
      reply = await request("plan_moves", { game, ply, epoch, lines: edit(reply.lines) });
    setRefusal(reply.type === "error" ? reply : null);
    if (reply.type === "notebook") setKnown({ ...reply, epoch });
  };
  return { lines: known.ply === ply && known.epoch === epoch ? known.lines : [], refusal, change };
}
