import { useEffect, useState } from "preact/hooks";
import type { Variant } from "../net/protocol.ts";
import { findVariant, isOnline, request } from "../net/session.ts";
import { messageOf } from "../words/from_server.ts";
import { say } from "../words/say.ts";

const typingPauseMs = 200;
/** Far beyond any rules, and well short of the frame that would cost us the connection. */
export const longestRules = 4000;

interface Reading {
  /** While a rules string is unread or refused, this is the last one that made sense. */
  variant?: Variant;
  fault?: string;
}

/** The variant that an id or a rules string stands for. Only the server reads the latter. */
export function useVariant(reference: string): Reading {
  const preset = findVariant(reference);
  const [reading, setReading] = useState<Reading>({});
  useEffect(() => {
    if (preset) return setReading({});
    let isWanted = true;
    const refuse = (fault: string): void => setReading(({ variant }) => ({ variant, fault }));
    const read = async (): Promise<void> => {
      if (!reference.trim()) return refuse(say("web.variants.rules_missing"));
      if (reference.length > longestRules) return refuse(say("web.variants.rules_too_long"));
      const reply = await request("rules", { variant: reference.trim() });
      if (!isWanted) return;
      reply.type === "error"
        ? refuse(messageOf(reply))
        : setReading({ variant: reply.description });
    };
    const timer = setTimeout(read, typingPauseMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [reference, isOnline.value]);
  return preset ? { variant: preset } : reading;
}
