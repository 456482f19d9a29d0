import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { StaffPlayer } from "../../net/protocol.ts";
import { Shelf } from "../../shell/shelf.tsx";
import { useSite } from "../../site/site.ts";
import { rich, say } from "../../words/say.ts";
import { linkTo } from "../../words/tags.tsx";
import { adminUrl } from "../address.ts";
import { Answer } from "../answer.tsx";
import { StaffLink } from "../links.tsx";
import type { Reloading } from "../use_reloading.ts";
import { Invitations } from "./invitations.tsx";
import { MeasureButtons } from "./measure_buttons.tsx";

interface ApplicationProps {
  applicant: StaffPlayer;
  onAnswered(standing: StaffPlayer): void;
}

function Application({ applicant, onAnswered }: ApplicationProps): VNode {
  return (
    <li>
      <p>
        <StaffLink player={applicant.player} />
      </p>
      {applicant.application && <blockquote dir="auto">{applicant.application}</blockquote>}
      <div class="admin-actions">
        <MeasureButtons subject={applicant} measures={["admit", "expel"]} onTaken={onAnswered} />
      </div>
    </li>
  );
}

function Applications({ reply, reload }: Reloading<"staff_players">): VNode {
  const [answered, setAnswered] = useState<StaffPlayer>();
  const onAnswered = (standing: StaffPlayer): void => {
    setAnswered(standing);
    reload();
  };
  return (
    <Shelf title={say("web.admin.applications")}>
      <div class="admin-stack">
        <p class="done" role="status">
          {answered &&
            say("web.admin.answered", { name: answered.player.name, isIn: !!answered.member })}
        </p>
        <Answer reply={reply}>
          {({ players, next }) =>
            players.length === 0 ? (
              <p class="empty">{say("web.admin.no_applications")}</p>
            ) : (
              <ul class="card admin-rows">
                {players.map((one) => (
                  <Application key={one.player.id} applicant={one} onAnswered={onAnswered} />
                ))}
                {next && <li>{say("web.admin.more_applications")}</li>}
              </ul>
            )
          }
        </Answer>
      </div>
    </Shelf>
  );
}

export function Members({ applicants }: { applicants: Reloading<"staff_players"> }): VNode {
  const isClosed = useSite().access === "members";
  return (
    <>
      {!isClosed && <p>{rich("web.admin.not_closed", { link: linkTo(adminUrl("site")) })}</p>}
      <Applications {...applicants} />
      <Invitations />
    </>
  );
}
