import type { VNode } from "preact";
import { lessonsDone } from "../lessons/progress.ts";
import { Icon } from "../shell/icons.tsx";
import { urlOf } from "../shell/router.ts";
import { say } from "../words/say.ts";

/** A newcomer's first way in, above the opponents. */
export function LessonsOffer(): VNode {
  return (
    <a class="lessons-offer" href={urlOf("lesson/next")}>
      <Icon name="cap" />
      <span>
        <b>{say("web.learn.start", { hasBegun: lessonsDone.value.length > 0 })}</b>{" "}
        <small>{say("web.learn.promise", { page: "learn" })}</small>
      </span>
      <Icon name="forward" />
    </a>
  );
}
