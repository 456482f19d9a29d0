import type { VNode } from "preact";
import { IconButton } from "../shell/icons.tsx";
import type { Stepping } from "./use_stepping.ts";

export function Steps({ ply, goTo, isAtLatest }: Omit<Stepping, "cameFrom">): VNode {
  return (
    <div class="steps">
      <IconButton icon="first" label="First position" isIdle={ply === 0} onClick={() => goTo(0)} />
      <IconButton
        icon="back"
        label="Previous move"
        isIdle={ply === 0}
        onClick={() => goTo(ply - 1)}
      />
      <IconButton
        icon="forward"
        label="Next move"
        isIdle={isAtLatest}
        onClick={() => goTo(ply + 1)}
      />
      <IconButton
        icon="last"
        label="Latest move"
        isIdle={isAtLatest}
        onClick={() => goTo(Infinity)}
      />
    </div>
  );
}
