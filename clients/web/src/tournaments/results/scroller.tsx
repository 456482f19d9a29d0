import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface ScrollerProps {
  label: string;
  /** Selects what is in view at first, if it is there. */
  startAt: string;
  children: ComponentChildren;
}

/** Unlike `scrollIntoView`, this leaves the page where it is. */
function centre(box: Element, part: Element): void {
  const [outer, inner] = [box.getBoundingClientRect(), part.getBoundingClientRect()];
  box.scrollBy(
    inner.left - outer.left + (inner.width - outer.width) / 2,
    inner.top - outer.top + (inner.height - outer.height) / 2,
  );
}

/** A window on something that may be wider and taller than the screen. */
export function Scroller({ label, startAt, children }: ScrollerProps): VNode {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const start = box.current?.querySelector(startAt);
    if (box.current && start) centre(box.current, start);
  }, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section ref={box} class="scroller card" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
