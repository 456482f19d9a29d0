import type { VNode } from "preact";
import { useReply } from "../net/use_reply.ts";
import { urlOf } from "../shell/router.ts";
import { Shelf } from "../shell/shelf.tsx";
import { TournamentRows } from "../tournaments/card.tsx";
import { say } from "../words/say.ts";

const mostOfEach = 3;

/** One's own first, listed or not, and then a few that are coming and running. */
export function Tournaments(): VNode | null {
  const reply = useReply("tournaments", {});
  if (reply?.type !== "tournaments") return null;
  const own = reply.own.filter(({ status }) => status !== "over").slice(0, mostOfEach);
  const others = [reply.coming, reply.running].flatMap((cards) =>
    cards
      .filter((card) => !own.some(({ tournament }) => tournament === card.tournament))
      .slice(0, mostOfEach),
  );
  if (own.length + others.length === 0) return null;
  return (
    <Shelf
      title={say("web.tournaments.title")}
      note={<a href={urlOf("tournaments")}>{say("web.home.all_tournaments")}</a>}
    >
      <TournamentRows cards={[...own, ...others]} />
    </Shelf>
  );
}
