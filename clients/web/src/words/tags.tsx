// The usual ways to draw a tag in a sentence.
import type { Tag } from "./say.ts";

export const bold: Tag = (text) => <b>{text}</b>;

/** For screen readers alone. */
export const unseen: Tag = (text) => <span class="unseen">{text}</span>;

export function linkTo(url: string): Tag {
  return (text) => <a href={url}>{text}</a>;
}
