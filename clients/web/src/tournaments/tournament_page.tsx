import type { VNode } from "preact";
import type { Tournament } from "../net/protocol.ts";
import { DeadEnd, Loading } from "../shell/notice.tsx";
import { useTitle } from "../shell/router.ts";
import { messageOf } from "../words/from_server.ts";
import { say } from "../words/say.ts";
import { describeProgress, describeTournament } from "./labels.ts";
import { Standings } from "./standings.tsx";
import { useTournament } from "./use_tournament.ts";

function Shown({ tournament }: { tournament: Tournament }): VNode {
  useTitle(tournament.name);
  return (
    <div class="narrow-page">
      <div class="greeting">
        <h1>{tournament.name}</h1>
        <p>{describeTournament(tournament)}</p>
        <p>{describeProgress(tournament)}</p>
      </div>
      <Standings tournament={tournament} />
    </div>
  );
}

export function TournamentPage({ id }: { id: string }): VNode {
  const { tournament, error } = useTournament(id);
  if (tournament) return <Shown tournament={tournament} />;
  if (!error) return <Loading />;
  return error.code === "no_such_tournament" ? (
    <DeadEnd title={say("web.tournaments.missing_title")} text={say("web.tournaments.missing")} />
  ) : (
    <DeadEnd title={say("web.tournaments.unavailable")} text={messageOf(error)} />
  );
}
