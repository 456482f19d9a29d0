import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../shell/dialog.tsx";
import { Icon } from "../shell/icons.tsx";
import { lazyPage } from "../shell/lazy_page.tsx";
import { say } from "../words/say.ts";
import type { Shared } from "./share_fields.tsx";

const Fields = lazyPage(async () => (await import("./share_fields.tsx")).ShareFields);

/** Offers a game, or without one the TV, to another site. */
export function ShareButton({ shared }: { shared?: Shared }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="share" onClick={() => setOpen(true)}>
        <Icon name="outside" />
        {shared ? say("web.embed.share") : say("web.embed.share_tv")}
      </button>
      {isOpen && (
        <Dialog
          title={shared ? say("web.embed.share") : say("web.embed.share_tv")}
          onClose={() => setOpen(false)}
        >
          <Fields shared={shared} />
        </Dialog>
      )}
    </>
  );
}
