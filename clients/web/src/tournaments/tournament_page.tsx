import type { VNode } from "preact";
import { Conversation } from "../chat/chat.tsx";
import type { Tournament, TournamentChat } from "../net/protocol.ts";
import { request, welcome } from "../net/session.ts";
import { StaffTools } from "../order/tournament_tools.tsx";
import { matches } from "../panels/screen.ts";
import { DeadEnd, Loading } from "../shell/notice.tsx";
import { useTitle } from "../shell/router.ts";
import { messageOf } from "../words/from_server.ts";
import { say, sentences } from "../words/say.ts";
import { About } from "./about.tsx";
import { describeProgress, describeTournament } from "./labels.ts";
import { NextRound } from "./organiser/next_round.tsx";
import { isOrganising, OrganiserTools } from "./organiser/tools.tsx";
import { Outcome } from "./outcome.tsx";
import { OwnPart } from "./own_part.tsx";
import { Results } from "./results/results.tsx";
import { useTournament } from "./use_tournament.ts";
import "./tournament_page.css";

const isWide = matches("(min-width: 54rem)");

function describeHalt(tournament: Tournament): string | null {
  const { cancelled, cancel_reason, paused, over_the_board, status } = tournament;
  if (cancelled)
    return sentences(
      say("web.tournaments.cancellation", { why: cancelled }),
      cancel_reason && say("web.tournaments.given_reason", { reason: cancel_reason }),
    );
  // Over the board every round is paused, which is no news.
  return paused && !over_the_board && status !== "over" ? say("web.tournaments.paused") : null;
}

function Heading({ tournament }: { tournament: Tournament }): VNode {
  const { name, entrants, description } = tournament;
  return (
    <div class="greeting">
      <h1 dir="auto">{name}</h1>
      <p>{describeTournament(tournament)}</p>
      <p>
        <b>{describeProgress(tournament)}</b> ·{" "}
        <span class="count">{say("web.tournaments.entrants", { entrants })}</span>
      </p>
      {description && (
        <p class="description" dir="auto">
          {description}
        </p>
      )}
      <p class="halt" role="status">
        {describeHalt(tournament)}
      </p>
    </div>
  );
}

function Shown({ tournament, lines }: { tournament: Tournament; lines: TournamentChat[] }): VNode {
  useTitle(tournament.name);
  const { tournament: id, status, cancelled, over_the_board } = tournament;
  const tools = isOrganising(tournament) && <OrganiserTools tournament={tournament} />;
  const chat = welcome.value?.chat ? (
    <Conversation
      place={{ tournament: id }}
      lines={lines}
      prompt={say("web.chat.player_prompt")}
      onSay={(text, key) => request("tournament_chat", { tournament: id, text, key })}
    />
  ) : undefined;
  return (
    <div class={isWide.value ? "narrow-page tournament wide" : "narrow-page tournament"}>
      <Heading tournament={tournament} />
      <div class="column">
        {status === "over" && !cancelled && <Outcome tournament={tournament} />}
        <OwnPart tournament={tournament} />
        {status === "open" && tools}
        <Results tournament={tournament} chat={isWide.value ? undefined : chat} />
        {tools && over_the_board && status === "playing" && <NextRound tournament={tournament} />}
      </div>
      <div class="column">
        {status === "playing" && tools}
        <About tournament={tournament} />
        {!tools && <StaffTools tournament={tournament} />}
        {isWide.value && chat}
      </div>
    </div>
  );
}

export function TournamentPage({ id }: { id: string }): VNode {
  const { tournament, error, chat } = useTournament(id);
  if (tournament) return <Shown tournament={tournament} lines={chat} />;
  if (!error) return <Loading />;
  return error.code === "no_such_tournament" ? (
    <DeadEnd title={say("web.tournaments.missing_title")} text={say("web.tournaments.missing")} />
  ) : (
    <DeadEnd title={say("web.tournaments.unavailable")} text={messageOf(error)} />
  );
}
