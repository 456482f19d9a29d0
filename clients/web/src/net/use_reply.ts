import { useEffect, useState } from "preact/hooks";
import { disconnected, isPassing } from "./link.ts";
import type { Exchanges, Fields, Reply } from "./protocol.ts";
import { isOnline, request } from "./session.ts";

const retryMs = 3000;

/**
 * The reply to a request that only reads, or null until it comes. It is asked again after a lost
 * connection, a refusal that will pass, or a new `revision`. With no `fields`, nothing is asked.
 */
export function useReply<Type extends keyof Exchanges>(
  type: Type,
  fields: Fields<Type> | null,
  revision = 0,
): Reply<Type> | null {
  const question = JSON.stringify([type, fields]);
  const [answer, setAnswer] = useState<{ question: string; reply: Reply<Type> } | null>(null);
  useEffect(() => {
    let isWanted = true;
    const ask = async (): Promise<void> => {
      if (!isWanted || !fields) return;
      const reply = await request(type, fields);
      if (!isWanted || reply === disconnected) return;
      setAnswer({ question, reply });
      if (reply.type === "error" && isPassing(reply)) setTimeout(ask, retryMs);
    };
    void ask();
    return () => {
      isWanted = false;
    };
  }, [question, revision, isOnline.value]);
  return answer?.question === question ? answer.reply : null;
}
