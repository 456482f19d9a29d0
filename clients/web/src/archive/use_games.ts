import { useEffect, useState } from "preact/hooks";
import type { GamePage, Refusal } from "../net/protocol.ts";
import { isOnline } from "../net/session.ts";
import { messageOf } from "../words/from_server.ts";
import { say } from "../words/say.ts";

async function fetchGames(url: string): Promise<GamePage | string> {
  try {
    const answer: GamePage | Refusal = await (await fetch(url)).json();
    return "games" in answer ? answer : messageOf(answer);
  } catch {
    return say("web.archive.not_fetched");
  }
}

/** A page of games, or why there is none, or null until either is known. */
export function useGames(url: string): GamePage | string | null {
  const [answer, setAnswer] = useState<{ url: string; found: GamePage | string } | null>(null);
  const found = answer?.url === url ? answer.found : null;
  useEffect(() => {
    if (found && typeof found !== "string") return;
    let isWanted = true;
    void fetchGames(url).then((fetched) => isWanted && setAnswer({ url, found: fetched }));
    return () => {
      isWanted = false;
    };
  }, [url, isOnline.value]);
  return found;
}
