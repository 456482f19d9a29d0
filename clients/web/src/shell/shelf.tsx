import type { ComponentChildren, VNode } from "preact";

export function Shelf({
  title,
  note,
  children,
}: {
  title: string;
  note?: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="shelf" aria-label={title}>
      <div class="shelf-head">
        <h2>{title}</h2>
        <small>{note}</small>
      </div>
      {children}
    </section>
  );
}
