import { useEffect, useState } from "preact/hooks";
import { disconnected, isPassing } from "../net/link.ts";
import type { Annotations, PlayedMove } from "../net/protocol.ts";
import { isOnline } from "../net/session.ts";
import { messageOf } from "../words/from_server.ts";
import { say } from "../words/say.ts";
import type { Place } from "./address.ts";
import { Analyst, type Origin, retryMs } from "./analyst.ts";
import { Study } from "./study.ts";

interface OpenStudy {
  analyst: Analyst;
  /** False until the lines of the address have been played or refused. */
  isOpen: boolean;
  fault: string | undefined;
}

/** A study that opens at `place`, and is kept informed by the server. */
export function useStudy(
  origin: Origin,
  gameMoves: PlayedMove[],
  place: Place,
  annotations?: Annotations,
): OpenStudy {
  const [analyst] = useState(() => {
    const opened = new Study(gameMoves, annotations);
    opened.showPly(place.ply);
    return new Analyst(opened, origin);
  });
  const { study } = analyst;
  const node = study.current.value;

  const [awaited, setAwaited] = useState(place.lines);
  const [addressFault, setAddressFault] = useState<string>();
  const isOpen = awaited.length === 0;
  useEffect(() => (isOpen ? analyst.follow() : undefined), [isOpen]);
  useEffect(() => {
    const [line, ...rest] = awaited;
    if (!line) return;
    let timer = 0;
    void analyst.replay(line).then((refusal) => {
      if (refusal === disconnected) return;
      if (refusal && isPassing(refusal)) {
        timer = setTimeout(() => setAwaited([...awaited]), retryMs);
        return;
      }
      if (refusal) setAddressFault(say("web.analysis.bad_link", { reason: messageOf(refusal) }));
      setAwaited(rest);
    });
    return () => clearTimeout(timer);
  }, [awaited, isOnline.value]);
  useEffect(() => (isOpen ? () => setAddressFault(undefined) : undefined), [node, isOpen]);

  const refusal = analyst.refusal.value;
  return { analyst, isOpen, fault: refusal ? messageOf(refusal) : addressFault };
}
