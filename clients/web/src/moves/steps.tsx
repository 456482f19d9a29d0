import type { VNode } from "preact";
import { IconButton } from "../shell/icons.tsx";
import { say } from "../words/say.ts";
import type { Stepping } from "./use_stepping.ts";

export function Steps({ ply, goTo, isAtLatest }: Omit<Stepping, "cameFrom">): VNode {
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
    </div>
  );
}
