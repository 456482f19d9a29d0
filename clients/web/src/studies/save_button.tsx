import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../shell/icons.tsx";
import { lazyDialog } from "../shell/lazy_page.tsx";
import { say } from "../words/say.ts";
import type { Unsaved } from "./save_dialog.tsx";

const SaveDialog = lazyDialog(async () => (await import("./save_dialog.tsx")).SaveDialog);

/** For the analysis board. */
export function SaveButton(board: Unsaved): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="share save-study"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="pen" />
        {say("web.studies.save")}
      </button>
      {isOpen && <SaveDialog {...board} onClose={() => setOpen(false)} />}
    </>
  );
}
