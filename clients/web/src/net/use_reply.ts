import { useEffect, useState } from "preact/hooks";
import { disconnected } from "./link.ts";
import type { Exchanges, Fields, Reply } from "./protocol.ts";
import { isOnline, request } from "./session.ts";

/** The reply to a request that only reads, or null until it comes. A lost connection asks again. */
export function useReply<Type extends keyof Exchanges>(
  type: Type,
  fields: Fields<Type>,
): Reply<Type> | null {
  const question = JSON.stringify([type, fields]);
  const [answer, setAnswer] = useState<{ question: string; reply: Reply<Type> } | null>(null);
  useEffect(() => {
    void request(type, fields).then(
      (reply) => reply !== disconnected && setAnswer({ question, reply }),
    );
  }, [question, isOnline.value]);
  return answer?.question === question ? answer.reply : null;
}
