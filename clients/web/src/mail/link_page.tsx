import type { ComponentChildren, VNode } from "preact";
import { useTitle } from "../shell/router.ts";
import "./mail.css";

/** It follows the "#", which no server sees. A mail program's own unsubscribe link has a query. */
export const linkToken = (): string =>
  location.hash.slice(1) || (new URLSearchParams(location.search).get("token") ?? "");

interface LinkPageProps {
  title: string;
  children: ComponentChildren;
}

/** What a mailed link opens. Nothing happens until a button is pressed, since scanners open links. */
export function LinkPage({ title, children }: LinkPageProps): VNode {
  useTitle(title);
  return (
    <div class="narrow-page link-page">
      <div class="card form-card">
        <h1>{title}</h1>
        {children}
      </div>
    </div>
  );
}

const takeFocus = (element: HTMLElement | null): void => element?.focus();

/** Takes the place of the form, and with it the focus. */
export function Done({ text, children }: { text: string; children?: ComponentChildren }): VNode {
  return (
    <>
      <p role="status" tabIndex={-1} ref={takeFocus}>
        {text}
      </p>
      {children}
    </>
  );
}
