import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { now } from "../clock/time.ts";
import { useCountdown } from "../clock/use_countdown.ts";
import { Dialog } from "../shell/dialog.tsx";
import { minuteMs, secondMs } from "../shell/durations.ts";
import { say } from "../words/say.ts";

const patienceMs = 2 * minuteMs;
const answerMs = 20 * secondMs;
const signsOfLife = ["pointerdown", "keydown", "wheel"];

function Question({ onStay, onGone }: { onStay(): void; onGone(): void }): VNode {
  const leftMs = useCountdown(answerMs, useMemo(now, []));
  useEffect(() => {
    if (leftMs === 0) onGone();
  }, [leftMs === 0]);
  // A touch anywhere is an answer. It counts once it is over, or it would fall on the board below.
  useEffect(() => {
    addEventListener("click", onStay);
    return () => removeEventListener("click", onStay);
  }, []);
  return (
    <Dialog title={say("web.kiosk.anyone_there")} onClose={onStay}>
      <p>{say("web.kiosk.countdown", { seconds: Math.ceil(leftMs / secondMs) })}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={onGone}>
          {say("web.kiosk.start_again")}
        </button>
        <button type="button" class="button primary" onClick={onStay}>
          {say("web.kiosk.still_here")}
        </button>
      </div>
    </Dialog>
  );
}

/** Asks whether anyone is there once nobody has touched the page for a while. */
export function IdleWatch({ onGone }: { onGone(): void }): VNode | null {
  const [isAsking, setAsking] = useState(false);
  // The wait begins as the question closes, not a frame later.
  useLayoutEffect(() => {
    if (isAsking) return;
    let timer = 0;
    const wait = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => setAsking(true), patienceMs);
    };
    wait();
    for (const sign of signsOfLife) addEventListener(sign, wait, true);
    return () => {
      clearTimeout(timer);
      for (const sign of signsOfLife) removeEventListener(sign, wait, true);
    };
  }, [isAsking]);
  return isAsking ? <Question onStay={() => setAsking(false)} onGone={onGone} /> : null;
}
