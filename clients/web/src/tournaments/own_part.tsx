// The visitor's part in a tournament: entering it, playing in it, and withdrawing.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { showAccount } from "../account/account_dialog.tsx";
import type { Placing, Player, Tournament } from "../net/protocol.ts";
import { me } from "../net/session.ts";
import { Confirm } from "../shell/dialog.tsx";
import { AccountOffer } from "../site/account_offer.tsx";
import { needsAccount } from "../site/rights.ts";
import { say } from "../words/say.ts";
import { isKnockedOut, OwnGames } from "./own_games.tsx";
import { useAsking } from "./use_asking.ts";

function Entering({ tournament, self }: { tournament: Tournament; self: Player }): VNode {
  const { tournament: id, entry, organiser, rated, status, takes_entries } = tournament;
  const { ask, fault } = useAsking();
  const isInvited = tournament.invited.some((player) => player.id === self.id);
  if (!takes_entries) return <p>{say("web.tournaments.full")}</p>;
  if (entry === "invitation" && !isInvited && organiser.id !== self.id)
    return <p>{say("web.tournaments.invitation_only")}</p>;
  if (needsAccount.value) return <AccountOffer to="enter" />;
  if (rated && !self.registered)
    return (
      <>
        <p>{say("web.tournaments.accounts_only")}</p>
        <button type="button" class="button primary" onClick={showAccount("register")}>
          {say("web.account.register")}
        </button>
      </>
    );
  return (
    <>
      {isInvited && <p>{say("web.tournaments.you_are_invited", { name: organiser.name })}</p>}
      {status === "playing" && <p>{say("web.tournaments.late_entry")}</p>}
      <div class="buttons">
        {isInvited && (
          <button
            type="button"
            class="button"
            onClick={() => ask("leave_tournament", { tournament: id })}
          >
            {say("web.tournaments.decline")}
          </button>
        )}
        <button
          type="button"
          class={organiser.id === self.id ? "button" : "button primary"}
          onClick={() => ask("join_tournament", { tournament: id })}
        >
          {say("web.tournaments.enter")}
        </button>
      </div>
      <p class="fault" role="alert">
        {fault}
      </p>
    </>
  );
}

function Withdrawing({ tournament: { tournament, status } }: { tournament: Tournament }): VNode {
  const [isAsking, setAsking] = useState(false);
  const { ask, fault } = useAsking();
  const leave = (): void => void ask("leave_tournament", { tournament });
  return (
    <div class="links">
      <button
        type="button"
        class="link"
        onClick={status === "open" ? leave : () => setAsking(true)}
      >
        {say("web.tournaments.withdraw")}
      </button>
      <p class="fault" role="alert">
        {fault}
      </p>
      {isAsking && (
        <Confirm
          title={say("web.tournaments.withdraw_title")}
          text={say("web.tournaments.withdraw_effect")}
          action={say("web.tournaments.withdraw")}
          onConfirm={leave}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

function Entered({ tournament, own }: { tournament: Tournament; own: Placing }): VNode {
  const { id } = own.player;
  if (own.withdrawn) return <p>{say("web.tournaments.own_withdrawal", { why: own.withdrawn })}</p>;
  const isOpen = tournament.status === "open";
  return (
    <>
      <h2>{say(isOpen ? "web.tournaments.you_are_entered" : "web.tournaments.your_games")}</h2>
      {isOpen ? (
        <p>{say("web.tournaments.will_be_told")}</p>
      ) : (
        <OwnGames tournament={tournament} id={id} />
      )}
      {!isKnockedOut(tournament, id) && <Withdrawing tournament={tournament} />}
    </>
  );
}

export function OwnPart({ tournament }: { tournament: Tournament }): VNode | null {
  const self = me.value;
  const { status, over_the_board, takes_entries, standings } = tournament;
  if (!self || over_the_board || status === "over") return null;
  const own = standings.find(({ player }) => player.id === self.id);
  if (!own && status === "playing" && !takes_entries) return null;
  return (
    <section class="card form-card own-part" aria-label={say("web.tournaments.own_part")}>
      {own ? (
        <Entered tournament={tournament} own={own} />
      ) : (
        <Entering tournament={tournament} self={self} />
      )}
    </section>
  );
}
