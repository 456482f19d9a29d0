import type { VNode } from "preact";
import type { OpenReport, Reports as OpenReports } from "../net/protocol.ts";
import { useReply } from "../net/use_reply.ts";
import { Shelf } from "../shell/shelf.tsx";
import { say } from "../words/say.ts";
import { Answer } from "./answer.tsx";
import { type Case, ReportCard } from "./report_card.tsx";
import type { Reloading } from "./use_reloading.ts";

/** Reports of one line or game are closed together, so they are shown together. */
function casesOf(reports: OpenReport[]): [subject: string, reports: Case][] {
  const cases = new Map<string, Case>();
  for (const report of reports) {
    const subject = [report.game, report.tournament, report.line].join();
    const earlier = cases.get(subject);
    cases.set(subject, earlier ? [...earlier, report] : [report]);
  }
  return [...cases];
}

function Cases({ open, onClosed }: { open: OpenReports; onClosed(): void }): VNode {
  // A report does not give its speaker's rank, on which the measures depend.
  const reply = useReply("staff_players", { only: "staff" });
  const staff = reply?.type === "staff_players" ? reply.players : [];
  const { reports, count } = open;
  return (
    <div class="admin-stack">
      {casesOf(reports).map(([subject, same]) => (
        <ReportCard key={subject} reports={same} staff={staff} onClosed={onClosed} />
      ))}
      {count > reports.length && (
        <p class="empty">{say("web.admin.more_reports", { count: count - reports.length })}</p>
      )}
    </div>
  );
}

export function Reports({ reply, reload }: Reloading<"reports">): VNode {
  return (
    <Shelf title={say("web.admin.open_reports")}>
      <Answer reply={reply}>
        {(open) =>
          open.count > 0 ? (
            <Cases open={open} onClosed={reload} />
          ) : (
            <p class="empty">{say("web.admin.no_reports")}</p>
          )
        }
      </Answer>
    </Shelf>
  );
}
