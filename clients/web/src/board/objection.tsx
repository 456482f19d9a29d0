import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Setup, Variant } from "../net/protocol.ts";
import { messageOf } from "../words/from_server.ts";
import { say } from "../words/say.ts";
import { endsOf, placeOf } from "./position.ts";
import { useProspects } from "./use_prospects.ts";

const shownMs = 7000;

interface ObjectionProps {
  variant: Variant;
  setup: Setup;
  isFlipped: boolean;
  move: string;
  isPremove: boolean;
  /** Legal, but it gives up the piece. */
  isFatal: boolean;
  runner?: string;
}

/** Why a move was not played, for a few seconds, on the half of the board that the move is not. */
export function Objection(props: ObjectionProps): VNode | null {
  const { variant, setup, move, isFatal, runner } = props;
  const { objection } = useProspects(variant, setup, isFatal || runner ? [] : [move]);
  const { to } = endsOf(move);
  const reason = isFatal
    ? say("web.board.would_be_lost", { square: to })
    : runner
      ? say("web.board.must_go_on", { square: runner })
      : objection && messageOf(objection);

  const [hasLapsed, setLapsed] = useState(false);
  useEffect(() => {
    if (!reason) return;
    const timer = setTimeout(setLapsed, shownMs, true);
    return () => clearTimeout(timer);
  }, [reason]);

  if (!reason || hasLapsed) return null;
  const isAbove = placeOf(to, variant.size, props.isFlipped).y >= variant.size / 2;
  return (
    <p class={`board-note ${isAbove ? "above" : "below"}`} role="alert">
      {props.isPremove ? say("web.board.premove_dropped", { move, reason }) : reason}
    </p>
  );
}
