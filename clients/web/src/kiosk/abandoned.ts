// The games that visitors have walked away from. Each is kept until the server has ended it.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { disconnected, isPassing } from "../net/link.ts";
import type { Fields, Reply } from "../net/protocol.ts";
import { isOnline, request } from "../net/session.ts";
import { recallJson, remember } from "../shell/storage.ts";

const retryMs = 3000;
const mostKept = 16;

export interface Sitting {
  /** Its key makes it safe to send again, which is how a game is found whose reply was lost. */
  wish: Fields<"create">;
  game?: string;
}

const abandoned = signal(recallJson<Sitting[]>("kiosk-abandoned") ?? []);

function keep(sittings: Sitting[]): void {
  abandoned.value = sittings;
  remember("kiosk-abandoned", JSON.stringify(sittings));
}

export function abandon(sitting: Sitting): void {
  // The oldest go first, and are the ones that the server has heard of.
  keep([...abandoned.value, sitting].slice(0, mostKept));
}

async function end({ wish, game }: Sitting): Promise<Reply<"abort" | "resign">> {
  if (game) return request(wish.local ? "abort" : "resign", { game });
  const reply = await request("create", wish);
  return reply.type === "error" ? reply : end({ wish, game: reply.game });
}

/** One at a time. A refusal that will not pass means that the game is over, or is not ours. */
export function useEndingOfAbandoned(): void {
  const [oldest] = abandoned.value;
  useEffect(() => {
    if (!oldest || !isOnline.value) return;
    const attempt = async (): Promise<void> => {
      const reply = await end(oldest);
      if (reply.type === "error" && (reply === disconnected || isPassing(reply))) return;
      keep(abandoned.value.filter((other) => other !== oldest));
    };
    void attempt();
    const timer = setInterval(attempt, retryMs);
    return () => clearInterval(timer);
  }, [oldest, isOnline.value]);
}
