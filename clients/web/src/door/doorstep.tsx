import type { ComponentChildren, VNode } from "preact";
import { useTitle } from "../shell/router.ts";
import { Logo, paragraphsOf, WelcomeText } from "../site/branding.tsx";
import { siteName, useSite } from "../site/site.ts";
import "./door.css";

/** All that a stranger is shown of the club, around a card with the next step. */
export function Doorstep({ children }: { children: ComponentChildren }): VNode {
  useTitle(null);
  const { welcome } = useSite();
  return (
    <div class="doorstep">
      <div class="nameplate">
        <Logo />
        <h1 dir="auto">{siteName.value}</h1>
      </div>
      <WelcomeText paragraphs={paragraphsOf(welcome)} />
      <div class="card form-card">{children}</div>
    </div>
  );
}
