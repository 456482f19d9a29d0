import type { VNode } from "preact";
import { Icon } from "../shell/icons.tsx";
import { urlOf } from "../shell/router.ts";
import { useSite } from "./site.ts";

/** It always stands beside the name, and so says nothing itself. */
export function Logo(): VNode {
  const { logo } = useSite();
  return logo ? <img class="logo" src={urlOf(logo)} alt="" /> : <Icon name="knot" />;
}

export function paragraphsOf(text = ""): string[] {
  return text
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trim())
    .filter(Boolean);
}

export function WelcomeText({ paragraphs }: { paragraphs: string[] }): VNode | null {
  if (paragraphs.length === 0) return null;
  return (
    <div class="welcome-text">
      {paragraphs.map((paragraph, n) => (
        <p key={n} dir="auto">
          {paragraph}
        </p>
      ))}
    </div>
  );
}
