import type { VNode } from "preact";
import { disconnected } from "../net/link.ts";
import type { Refusal } from "../net/protocol.ts";
import { Icon } from "../shell/icons.tsx";
import { urlOf } from "../shell/router.ts";
import { messageOf } from "../words/from_server.ts";
import { say } from "../words/say.ts";

export function describeTrouble(trouble: Refusal): string {
  if (trouble === disconnected) return say("web.embed.unreachable");
  return trouble.code === "no_such_game" ? say("web.game.unknown_title") : messageOf(trouble);
}

export function OpenLink({ page }: { page: string }): VNode {
  const label = say("web.embed.open");
  return (
    <a
      class="icon-button embed-open"
      href={urlOf(page)}
      target="_blank"
      rel="noopener"
      aria-label={label}
      title={label}
    >
      <Icon name="outside" />
    </a>
  );
}

/** Stands where a board would be. */
export function EmbedNotice({ text, page }: { text: string; page: string }): VNode {
  return (
    <div class="embed-notice">
      <Icon name="knot" />
      <h1 aria-live="polite">{text}</h1>
      <OpenLink page={page} />
    </div>
  );
}
