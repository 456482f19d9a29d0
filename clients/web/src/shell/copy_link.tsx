import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { say } from "../words/say.ts";

export function CopyLink({ link, label }: { link: string; label: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      setCopied(document.execCommand("copy")); // a page on plain HTTP has no clipboard API
    }
  };
  return (
    <div class="copy-link">
      <input
        ref={field}
        readOnly
        value={link}
        aria-label={label}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class="button primary" aria-live="polite" onClick={copy}>
        {isCopied ? say("web.shell.copied") : say("web.shell.copy")}
      </button>
    </div>
  );
}
