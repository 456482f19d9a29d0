import type { VNode } from "preact";
import { Application } from "./application.tsx";
import { Doorstep } from "./doorstep.tsx";

/** Stands in for any page of a closed club. The address is left alone, for when they are let in. */
export function WayIn(): VNode {
  return (
    <Doorstep>
      <Application />
    </Doorstep>
  );
}
