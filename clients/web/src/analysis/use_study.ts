import { useEffect, useState } from "preact/hooks";
import { stepKeys } from "../moves/use_stepping.ts";
import { disconnected, isPassing } from "../net/link.ts";
import type { Annotations, PlayedMove } from "../net/protocol.ts";
import { isOnline } from "../net/session.ts";
import { useKeys } from "../shell/use_keys.ts";
import { messageOf } from "../words/from_server.ts";
import { say } from "../words/say.ts";
import type { Place } from "./address.ts";
import { Analyst, type Origin, retryMs } from "./analyst.ts";
import { Study } from "./study.ts";
import { MoveNode } from "./tree.ts";

interface OpenStudy {
  study: Study;
  analyst: Analyst;
  /** False until the lines of the address have been played or refused. */
  isOpen: boolean;
  fault: string | undefined;
}

/** A study that opens at `place`, is kept informed by the server, and answers to the arrow keys. */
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

  // Up and Down are left to scroll the page wherever there is nothing to choose between.
  const hasAlternatives = node instanceof MoveNode && node.parent.children.length > 1;
  useKeys({
    ...stepKeys({ ply: node.ply, goTo: (ply) => study.showPly(ply) }),
    ArrowUp: hasAlternatives ? () => study.showAlternative(-1) : undefined,
    ArrowDown: hasAlternatives ? () => study.showAlternative(1) : undefined,
  });

  const refusal = analyst.refusal.value;
  return { study, analyst, isOpen, fault: refusal ? messageOf(refusal) : addressFault };
}
