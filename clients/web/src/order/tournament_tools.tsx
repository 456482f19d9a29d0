import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Tournament } from "../net/protocol.ts";
import { Action } from "../shell/action.tsx";
import { isStaff } from "../site/rights.ts";
import { CancelDialog } from "../tournaments/organiser/dialogs.tsx";
import { say } from "../words/say.ts";

/** For the staff, on a tournament that somebody else organises. */
export function StaffTools({ tournament }: { tournament: Tournament }): VNode | null {
  const [isAsking, setAsking] = useState(false);
  if (!isStaff.value || tournament.status === "over") return null;
  return (
    <>
      <Action icon="shield" label={say("web.tournaments.cancel")} onClick={() => setAsking(true)} />
      {isAsking && <CancelDialog tournament={tournament} onClose={() => setAsking(false)} />}
    </>
  );
}
