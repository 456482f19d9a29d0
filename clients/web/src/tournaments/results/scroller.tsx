import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A window on something that may be wider and taller than the screen. It opens at one's own row. */
export function Scroller({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): VNode {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const own = box.current?.querySelector(".own");
    if (!box.current || !own) return;
    const depth = own.getBoundingClientRect().top - box.current.getBoundingClientRect().top;
    box.current.scrollTop = depth - box.current.clientHeight / 2;
  }, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section ref={box} class="scroller card" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
