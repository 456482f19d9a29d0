import type { VNode } from "preact";
import { Icon } from "./icons.tsx";
import { urlOf, useTitle } from "./router.ts";

/** A page for an address that leads nowhere. */
export function DeadEnd({ title, text }: { title: string; text: string }): VNode {
  useTitle(title);
  return (
    <div class="notice">
      <Icon name="knot" />
      <h1>{title}</h1>
      <p>{text}</p>
      <a class="button primary" href={urlOf("")}>
        Start or find a game
      </a>
    </div>
  );
}

export function Banned({ text }: { text: string }): VNode {
  useTitle("Banned");
  return (
    <div class="notice" role="alert">
      <Icon name="knot" />
      <h1>You cannot play here</h1>
      <p>{text}</p>
    </div>
  );
}

export function Loading(): VNode {
  return (
    <div class="notice loading">
      <Icon name="knot" />
      <h1>Setting out the board…</h1>
    </div>
  );
}
