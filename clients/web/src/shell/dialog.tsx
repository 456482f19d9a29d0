import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../words/say.ts";
import { IconButton } from "./icons.tsx";

interface DialogProps {
  title: string;
  onClose(): void;
  isWide?: boolean;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. */
export function Dialog({ title, onClose, isWide, children }: DialogProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close(); // which gives the focus back to where it was
  }, []);
  // The event comes late, and must not close whichever dialog has taken this one's place.
  const closed = (): void => {
    if (element.current) onClose();
  };
  return (
    <dialog ref={element} class={isWide ? "wide" : ""} aria-label={title} onClose={closed}>
      <div class="dialog-head">
        <h2>{title}</h2>
        <IconButton icon="close" label={say("web.shell.close")} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  text: string;
  action: string;
  onConfirm(): void;
  onClose(): void;
}

export function Confirm({ title, text, action, onConfirm, onClose }: ConfirmProps): VNode {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={onClose}>
          {say("web.shell.cancel")}
        </button>
        <button type="button" class="button primary" onClick={confirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
