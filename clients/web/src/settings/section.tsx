import type { ComponentChildren, VNode } from "preact";

/** One card of the settings page. */
export function Section({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="card form-card" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
