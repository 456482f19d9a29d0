import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Game } from "../game/feed.ts";
import { soundWarning } from "../game/sounds.ts";
import type { Clock } from "../net/protocol.ts";
import { minuteMs, secondMs } from "../shell/durations.ts";
import { rich, say } from "../words/say.ts";
import { bold } from "../words/tags.tsx";
import { allowanceOf, formatTime, isShort } from "./time.ts";
import { useCountdown } from "./use_countdown.ts";
import { stillMs, useFace, useVacationLeft } from "./use_face.ts";

interface ClockFaceProps {
  game: Game;
  clock: Clock;
  side: string;
  isMine: boolean;
}

/** Warns as time becomes short on our own move, and again only if it has been regained since. */
function useWarning(isLow: boolean, isMyMove: boolean): boolean {
  const warned = useRef(false);
  warned.current = isLow && (warned.current || isMyMove);
  const isWarned = warned.current;
  useEffect(() => {
    if (isWarned) soundWarning();
  }, [isWarned]);
  return isWarned;
}

export function ClockFace({ game, clock, side, isMine }: ClockFaceProps): VNode {
  const isAway = useVacationLeft(game, side) > 0;
  const isRunning = clock.running === side && !isAway;
  const { ms: left, periods, isInByoyomi, toFlagMs } = useFace(game, clock, side);
  const isLow = isShort(toFlagMs, clock);
  const whole = (isInByoyomi && clock.byoyomi_ms) || allowanceOf(clock);
  const isWarned = useWarning(isLow && !game.result, isMine && isRunning);
  return (
    <div
      class={`clock${isRunning ? " running" : ""}${isLow ? " low" : ""}`}
      style={{ "--share": Math.min(1, left / whole).toFixed(3) }}
    >
      <span role="timer" aria-label={say("web.clock.name", { side })}>
        {formatTime(left)}
      </span>
      {periods > 0 && (
        <span class="periods">
          <span aria-hidden="true">{say("web.clock.periods", { periods, isInByoyomi })}</span>
          <span class="unseen">{say("web.clock.periods_spoken", { periods, isInByoyomi })}</span>
        </span>
      )}
      {isMine && (
        <span class="unseen" role="alert">
          {isWarned && say("web.clock.short")}
        </span>
      )}
    </div>
  );
}

export function FirstMoveCountdown({ game, ms }: { game: Game; ms: number }): VNode {
  const left = useCountdown(ms, game.heardAt, stillMs(game));
  const time =
    left < 2 * minuteMs
      ? say("web.clock.seconds_left", { seconds: Math.floor(left / secondMs) })
      : formatTime(left);
  return (
    <p class="countdown">
      {rich(game.legal ? "web.clock.own_first_move" : "web.clock.first_move", {
        time,
        isForfeit: !!game.tournament,
        b: bold,
      })}
    </p>
  );
}
