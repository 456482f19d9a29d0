import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { TimeControl, Variant } from "../net/protocol.ts";
import { findVariant, me, request } from "../net/session.ts";
import { navigate } from "../shell/router.ts";
import { dayMs, describeClock, minuteMs, secondMs } from "../shell/words.ts";
import { VariantSelect } from "../variants/variant_select.tsx";
import { RatedField } from "./rated_field.tsx";

const live = (minutes: number, increment: number): TimeControl => ({
  initial_ms: minutes * minuteMs,
  increment_ms: increment * secondMs,
});

/** Few, so that on a small server people choose the same one. */
const paces: [clock: TimeControl, kind: string][] = [
  [live(3, 2), "Blitz"],
  [live(5, 3), "Blitz"],
  [live(10, 5), "Rapid"],
  [live(15, 10), "Rapid"],
  [live(30, 20), "Classical"],
  [{ per_move_ms: 3 * dayMs }, "a move"],
];

interface QuickPairingProps {
  variants: Variant[];
  /** Shared with the new-game form. Rules of one's own have nobody to be paired with. */
  reference: string;
  setReference(reference: string): void;
}

export function QuickPairing({ variants, reference, setReference }: QuickPairingProps): VNode {
  const [wishesRated, setRated] = useState(true);
  const [fault, setFault] = useState<string | null>(null);
  const isSeeking = useRef(false);
  const variant = (findVariant(reference) ?? variants[0])?.id ?? "";

  const seek = async (clock: TimeControl): Promise<void> => {
    if (isSeeking.current) return;
    isSeeking.current = true;
    const rated = wishesRated && me.value?.registered === true;
    const reply = await request("seek", { variant, clock, rated });
    isSeeking.current = false;
    reply.type === "error" ? setFault(reply.message) : navigate(`game/${reply.game}`);
  };

  return (
    <section class="quick-pairing" aria-label="Quick pairing">
      <h2>Quick pairing</h2>
      <VariantSelect variants={variants} value={variant} onChange={setReference} />
      <div class="paces">
        {paces.map(([clock, kind]) => (
          <button key={describeClock(clock)} type="button" class="card" onClick={() => seek(clock)}>
            <b>{describeClock(clock).replace(` ${kind}`, "")}</b> <small>{kind}</small>
          </button>
        ))}
      </div>
      <RatedField isRated={wishesRated} onChange={setRated} />
      <p class="fault" role="alert">
        {fault}
      </p>
    </section>
  );
}
