import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { describeClock } from "../game/terms.ts";
import type { TimeControl, Variant } from "../net/protocol.ts";
import { findVariant, me, request } from "../net/session.ts";
import { RatedField } from "../new_game/rated_field.tsx";
import { dayMs, minuteMs, secondMs } from "../shell/durations.ts";
import { navigate } from "../shell/router.ts";
import { VariantSelect } from "../variants/variant_select.tsx";
import { messageOf } from "../words/from_server.ts";
import { say } from "../words/say.ts";

type Pace = { clock: TimeControl; name: string; note: string };

function live(minutes: number, increment: number, note: string): Pace {
  const clock = { initial_ms: minutes * minuteMs, increment_ms: increment * secondMs };
  return { clock, name: describeClock(clock), note };
}

function correspondence(days: number): Pace {
  const clock = { per_move_ms: days * dayMs };
  return { clock, name: say("web.home.pace_days", { days }), note: say("web.home.pace_days_note") };
}

/** Few, so that on a small server people choose the same one. */
const paces = (): Pace[] => [
  live(3, 2, say("web.home.blitz")),
  live(5, 3, say("web.home.blitz")),
  live(10, 5, say("web.home.rapid")),
  live(15, 10, say("web.home.rapid")),
  live(30, 20, say("web.home.classical")),
  correspondence(3),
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
    reply.type === "error" ? setFault(messageOf(reply)) : navigate(`game/${reply.game}`);
  };

  return (
    <section class="quick-pairing" aria-label={say("web.home.quick_pairing")}>
      <h2>{say("web.home.quick_pairing")}</h2>
      <VariantSelect variants={variants} value={variant} onChange={setReference} />
      <div class="paces">
        {paces().map(({ clock, name, note }) => (
          <button key={name} type="button" class="card" onClick={() => seek(clock)}>
            <b>{name}</b> <small>{note}</small>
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
