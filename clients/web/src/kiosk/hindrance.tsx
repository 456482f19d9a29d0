import type { VNode } from "preact";
import { Icon } from "../shell/icons.tsx";

/** As a dead end, but with no way out of the kiosk. */
export function Hindrance({ title, text }: { title: string; text: string }): VNode {
  return (
    <div class="notice" role="alert">
      <Icon name="knot" />
      <h1>{title}</h1>
      <p>{text}</p>
    </div>
  );
}
