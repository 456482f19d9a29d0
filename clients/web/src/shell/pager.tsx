import type { VNode } from "preact";

interface PagerProps {
  /** Missing on the first page. */
  first: { url: string; label: string } | undefined;
  /** Missing on the last. */
  next: { url: string; label: string } | undefined;
}

/** A cursor leads only onwards. Each page has an address, so Back leads to the one before. */
export function Pager({ first, next }: PagerProps): VNode | null {
  if (!first && !next) return null;
  return (
    <div class="buttons">
      {[first, next].map(
        (link) =>
          link && (
            <a key={link.label} class="button" href={link.url}>
              {link.label}
            </a>
          ),
      )}
    </div>
  );
}
