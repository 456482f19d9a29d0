import type { ComponentChildren, VNode } from "preact";
import { IconButton } from "../shell/icons.tsx";
import { say } from "../words/say.ts";
import type { Autoplay } from "./use_autoplay.ts";
import type { Stepping } from "./use_stepping.ts";

interface StepsProps extends Omit<Stepping, "cameFrom"> {
  autoplay?: Autoplay;
  /** More buttons. */
  children?: ComponentChildren;
}

export function Steps({ ply, goTo, isAtLatest, autoplay, children }: StepsProps): VNode {
  return (
    <div class="steps">
      <IconButton
        icon="first"
        label={say("web.moves.first")}
        isIdle={ply === 0}
        onClick={() => goTo(0)}
      />
      <IconButton
        icon="back"
        label={say("web.moves.previous")}
        isIdle={ply === 0}
        onClick={() => goTo(ply - 1)}
      />
      <small>{say("web.moves.position", { move: ply })}</small>
      <IconButton
        icon="forward"
        label={say("web.moves.next")}
        isIdle={isAtLatest}
        onClick={() => goTo(ply + 1)}
      />
      <IconButton
        icon="last"
        label={say("web.moves.latest")}
        isIdle={isAtLatest}
        onClick={() => goTo(Infinity)}
      />
      {autoplay && (
        <IconButton
          icon={autoplay.isPlaying ? "pause" : "play"}
          label={autoplay.isPlaying ? say("web.moves.pause") : say("web.moves.play")}
          onClick={autoplay.toggle}
        />
      )}
      {children}
    </div>
  );
}
