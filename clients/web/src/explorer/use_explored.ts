import { useEffect, useState } from "preact/hooks";
import type { ExploredPosition, Refusal } from "../net/protocol.ts";
import { isOnline } from "../net/session.ts";
import { urlWithQuery } from "../shell/router.ts";
import { messageOf } from "../words/from_server.ts";
import { say } from "../words/say.ts";

/** So that an arrow key that is held down asks only where it stops. */
const pauseMs = 60;
const againMs = 3000;

interface Answer {
  found?: ExploredPosition;
  fault?: string;
  /** Asking again may give something else. */
  isPassing: boolean;
}

async function explore(url: string): Promise<Answer> {
  try {
    const response = await fetch(url);
    const answer: ExploredPosition | Refusal = await response.json();
    if ("samples" in answer) return { found: answer, isPassing: answer.counting };
    return { fault: messageOf(answer), isPassing: response.status >= 429 };
  } catch {
    return { fault: say("web.explorer.not_fetched"), isPassing: true };
  }
}

/** The last answer stays, as `isStale`, until the next has come. */
export function useExplored(query: URLSearchParams | null): Partial<Answer> & { isStale: boolean } {
  const url = query && urlWithQuery("api/explorer", query);
  const [answer, setAnswer] = useState<Answer & { url: string }>();
  useEffect(() => {
    if (!url) return;
    let isWanted = true;
    const ask = async (): Promise<void> => {
      const fetched = await explore(url);
      if (!isWanted) return;
      setAnswer({ ...fetched, url });
      if (fetched.isPassing) timer = setTimeout(ask, againMs);
    };
    let timer = setTimeout(ask, pauseMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [url, isOnline.value]);
  return url ? { ...answer, isStale: answer?.url !== url } : { isStale: false };
}
