import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Fault, useFault } from "../forms/fault.tsx";
import { describeListing, describeTerms, isCorrespondence } from "../game/terms.ts";
import { challenges, refreshGames, useFreshGames } from "../net/own_games.ts";
import type { GameCard } from "../net/protocol.ts";
import { request, variantOf } from "../net/session.ts";
import { IconButton } from "../shell/icons.tsx";
import { PlayerName } from "../shell/player_name.tsx";
import { navigate, path, urlOf } from "../shell/router.ts";
import { withAccount } from "../site/account_offer.tsx";
import { variantLabel } from "../variants/names.ts";
import { formatMoment } from "../words/formats.ts";
import { messageOf } from "../words/from_server.ts";
import { rich, say, sentences } from "../words/say.ts";

let lastTap = { at: 0, x: 0, y: 0 };

/** An answer moves the next challenge under the finger, where a double tap would answer it too. */
function isSecondTap({ clientX: x, clientY: y }: MouseEvent): boolean {
  const last = lastTap;
  lastTap = { at: Date.now(), x, y };
  return lastTap.at - last.at < 500 && Math.hypot(x - last.x, y - last.y) < 24;
}

function Challenge({ card }: { card: GameCard }): VNode {
  const [fault, setFault] = useFault();
  const { game, players } = card;
  const variant = variantOf(card);
  const host = Object.values(players).find(Boolean);
  const answer = async (isAccepted: boolean): Promise<void> => {
    const reply = await (isAccepted
      ? request("join", { game })
      : request("decline", { game, what: "challenge" }));
    if (reply.type === "error") return setFault(messageOf(reply));
    // A slow game can wait until the other challenges have been answered.
    const canWait =
      isCorrespondence(card.clock) && challenges.value.some((one) => one.game !== game);
    if (isAccepted && !canWait) navigate(`game/${game}`);
    void refreshGames();
  };
  return (
    <div class="challenge">
      <div>
        <p class="challenger">
          {rich("web.challenges.from", { player: host && <PlayerName player={host} /> })}
        </p>
        <small>
          {rich("web.challenges.terms", {
            variant: variantLabel(card),
            terms: describeTerms(card),
            side: variant?.sides.find((side) => !players[side]) ?? "",
            link: (text) => <a href={urlOf(`game/${game}`)}>{text}</a>,
          })}
        </small>
        <p>
          <small>
            {sentences(
              describeListing(card),
              card.expires_ms !== undefined &&
                say("web.clock.stands_until", { date: formatMoment(card.expires_ms) }),
            )}
          </small>
        </p>
        <Fault text={fault} />
      </div>
      <div class="buttons">
        <button type="button" class="button" onClick={(tap) => isSecondTap(tap) || answer(false)}>
          {say("web.challenges.decline")}
        </button>
        <button
          type="button"
          class="button primary"
          onClick={(tap) => isSecondTap(tap) || withAccount(() => answer(true))}
        >
          {say("web.challenges.accept")}
        </button>
      </div>
    </div>
  );
}

export function Challenges({ cards }: { cards: GameCard[] }): VNode {
  return (
    <ul class="challenges card">
      {cards.map((card) => (
        <li key={card.game}>
          <Challenge card={card} />
        </li>
      ))}
    </ul>
  );
}

/** One challenge at a time, over any page that does not show it already, but never over a game. */
export function ChallengeNotice(): VNode {
  const [putOff, setPutOff] = useState<string[]>([]);
  const hasRoom = !/^(game\/|tv$|$)/.test(path.value);
  const waiting = challenges.value.filter(({ game }) => hasRoom && !putOff.includes(game));
  const card = waiting.find(({ clock }) => !isCorrespondence(clock)) ?? waiting[0];
  useFreshGames(card !== undefined);
  const putAllOff = (): void => setPutOff(challenges.value.map(({ game }) => game));
  return (
    <div class="challenge-notice" aria-live="polite">
      {card && (
        <aside class="card" aria-label={say("web.challenges.notice")}>
          <Challenge key={card.game} card={card} />
          <IconButton icon="close" label={say("web.challenges.later")} onClick={putAllOff} />
        </aside>
      )}
    </div>
  );
}
