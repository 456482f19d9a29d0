import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../game/feed.ts";
import { hasComputer } from "../game/narration.ts";
import { Icon } from "../shell/icons.tsx";
import { lazyDialog } from "../shell/lazy_page.tsx";
import { isStaff } from "../site/rights.ts";
import { say } from "../words/say.ts";

const ReportDialog = lazyDialog(async () => (await import("./report_dialog.tsx")).ReportDialog);
const EndGameDialog = lazyDialog(async () => (await import("./staff_dialogs.tsx")).EndGameDialog);

/** Reporting a game, and for the staff ending it. */
export function OrderLinks({ game, isSeated }: { game: Game; isSeated: boolean }): VNode | null {
  const [dialog, setDialog] = useState<"report" | "end" | null>(null);
  const close = (): void => setDialog(null);
  const isAlone = isSeated && (game.status === "waiting" || game.local || hasComputer(game));
  if (isAlone) return null;
  const mayEnd = isStaff.value && !isSeated && !game.result;
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setDialog("report")}>
        <Icon name="warning" />
        {say("web.order.report")}
      </button>
      {mayEnd && (
        <button type="button" aria-haspopup="dialog" onClick={() => setDialog("end")}>
          <Icon name="shield" />
          {say("web.order.end_game")}
        </button>
      )}
      {dialog === "report" && <ReportDialog subject={{ game: game.game }} onClose={close} />}
      {dialog === "end" && mayEnd && <EndGameDialog game={game.game} onClose={close} />}
    </>
  );
}
