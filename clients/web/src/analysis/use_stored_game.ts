import { useEffect, useState } from "preact/hooks";
import type { Refusal, State } from "../net/protocol.ts";
import { isOnline } from "../net/session.ts";
import { urlOf } from "../shell/router.ts";
import { say } from "../words/say.ts";

const unreachable: Refusal = {
  type: "error",
  code: "disconnected",
  get message(): string {
    return say("web.analysis.not_fetched");
  },
};

/** Over HTTP, since following the game would show a player as still at the table. */
export function useStoredGame(id: string): State | Refusal | null {
  const [answer, setAnswer] = useState<State | Refusal | null>(null);
  useEffect(() => {
    if (answer?.type === "state") return;
    fetch(urlOf(`api/games/${encodeURIComponent(id)}`))
      .then((response) => response.json())
      .then(setAnswer, () => setAnswer(unreachable));
  }, [id, isOnline.value]);
  return answer;
}
