import { useCallback, useState } from "preact/hooks";
import type { Exchanges, Fields, Reply } from "../net/protocol.ts";
import { useReply } from "../net/use_reply.ts";

export interface Reloading<Type extends keyof Exchanges> {
  reply: Reply<Type> | null;
  /** The old reply stays until the new one comes. */
  reload(): void;
}

/** Like `useReply`, for something that the page itself changes. */
export function useReloading<Type extends keyof Exchanges>(
  type: Type,
  fields: Fields<Type> | null,
): Reloading<Type> {
  const [revision, setRevision] = useState(0);
  const reload = useCallback(() => setRevision((last) => last + 1), []);
  return { reply: useReply(type, fields, revision), reload };
}
