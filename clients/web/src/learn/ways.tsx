// The ways to learn, which the home page and /learn both offer.
import type { VNode } from "preact";
import type { Variant } from "../net/protocol.ts";
import { DailyPuzzle } from "../puzzles/daily_puzzle.tsx";
import { Icon, type IconName } from "../shell/icons.tsx";
import { path, urlOf } from "../shell/router.ts";
import { Shelf } from "../shell/shelf.tsx";
import { say } from "../words/say.ts";

const ways: [page: string, IconName][] = [
  ["learn", "cap"],
  ["puzzles", "target"],
  ["studies", "pen"],
  ["analysis", "lens"],
];

export function WaysToLearn({ variants }: { variants: Variant[] }): VNode {
  return (
    <Shelf title={say("web.learn.practise")}>
      <div class="ways-to-learn">
        <DailyPuzzle variant={variants[0]} />
        <ul class="card invitations">
          {ways
            .filter(([page]) => page !== path.value)
            .map(([page, icon]) => (
              <li key={page}>
                <a href={urlOf(page)}>
                  <Icon name={icon} />
                  <span>
                    <b>{say("web.learn.way", { page })}</b>{" "}
                    <small>{say("web.learn.promise", { page })}</small>
                  </span>
                  <Icon name="forward" />
                </a>
              </li>
            ))}
        </ul>
      </div>
    </Shelf>
  );
}
