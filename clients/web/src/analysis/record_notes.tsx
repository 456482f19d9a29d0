// A record's tags, comments and marks, as a move list shows them.
import type { VNode } from "preact";
import type { RecordTag } from "../net/protocol.ts";
import { say } from "../words/say.ts";
import type { TreeNode } from "./tree.ts";
import "./record_notes.css";

const headlineTags = ["event", "site", "date"];

export function Tags({ tags }: { tags: RecordTag[] }): VNode | null {
  if (tags.length === 0) return null;
  const headline = headlineTags.flatMap((name) => tags.filter((tag) => tag.name === name));
  return (
    <details class="record-tags">
      <summary>{headline.map(({ value }) => value).join(" · ") || say("web.record.about")}</summary>
      <dl tabIndex={0}>
        {tags.map(({ name, value }, index) => (
          <div key={index}>
            <dt>{say("web.record.tag", { name: name.replace(/[- ]/g, "_"), written: name })}</dt>
            <dd dir="auto">{value}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

const markKinds: Record<string, string> = {
  "!": "good",
  "!!": "brilliant",
  "?": "mistake",
  "??": "blunder",
  "!?": "interesting",
  "?!": "dubious",
  "+": "threat",
  "++": "captured",
  "-": "open",
  "--": "escaped",
};

export function Mark({ mark }: { mark: string }): VNode | null {
  if (!mark) return null;
  const label = say("web.record.mark", { kind: markKinds[mark] ?? "other", mark });
  return (
    <b class="record-mark" role="img" aria-label={label} title={label}>
      {mark}
    </b>
  );
}

interface CommentProps {
  node: TreeNode;
  isCurrent: boolean;
  /** Its move, where it does not stand next to that. */
  about?: string;
}

export function Comment({ node, isCurrent, about }: CommentProps): VNode | null {
  if (!node.comment.value) return null;
  return (
    <p class={isCurrent ? "comment current" : "comment"}>
      {about && <b>{about} </b>}
      <span dir="auto">{node.comment.value}</span>
    </p>
  );
}

/** Scrolls a move list to the current comment, with its move too if there is room for both. */
export function revealComment(card: HTMLElement | null): void {
  const list = card?.querySelector("ol");
  const comment = list?.querySelector<HTMLElement>(".comment.current");
  if (!list || !comment) return;
  const move = list.querySelector<HTMLElement>('[aria-current="true"]') ?? comment;
  const isNear = comment.offsetTop - move.offsetTop <= 2 * move.offsetHeight;
  const fits = comment.offsetTop + comment.offsetHeight - move.offsetTop <= list.clientHeight;
  list.scrollTo(0, (isNear || fits ? move : comment).offsetTop);
}
