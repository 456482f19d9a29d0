import { useMemo, useState } from "preact/hooks";
import type { Fields } from "../net/protocol.ts";
import { randomKey } from "../net/random_key.ts";
import { request } from "../net/session.ts";
import { navigate } from "../shell/router.ts";
import { messageOf } from "../words/from_server.ts";

interface Creation {
  /** Submits a form: makes the game and goes to it. */
  create(event: Event): Promise<void>;
  /** Why these choices were refused. */
  fault: string | null;
}

export function useCreation(choices: Omit<Fields<"create">, "key">): Creation {
  const [refusal, setRefusal] = useState<{ key: string; message: string } | null>(null);
  // The key lasts as long as the choices, so a double click or a retry makes one game.
  const key = useMemo(randomKey, [JSON.stringify(choices)]);
  const create = async (event: Event): Promise<void> => {
    event.preventDefault();
    const reply = await request("create", { ...choices, key });
    if (reply.type === "error") setRefusal({ key, message: messageOf(reply) });
    else navigate(`game/${reply.game}`);
  };
  return { create, fault: refusal?.key === key ? refusal.message : null };
}
