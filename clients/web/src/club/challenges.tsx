import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { challenges, refreshGames, useFreshGames } from "../net/own_games.ts";
import type { GameCard } from "../net/protocol.ts";
import { request, variantOf } from "../net/session.ts";
import { IconButton } from "../shell/icons.tsx";
import { PlayerName } from "../shell/player_name.tsx";
import { navigate, path, urlOf } from "../shell/router.ts";
import { describeTerms } from "../shell/words.ts";

function Challenge({ card }: { card: GameCard }): VNode {
  const [fault, setFault] = useState<string | null>(null);
  const { game, players } = card;
  const variant = variantOf(card);
  const host = Object.values(players).find(Boolean);
  const answer = async (isAccepted: boolean): Promise<void> => {
    const reply = await (isAccepted
      ? request("join", { game })
      : request("decline", { game, what: "challenge" }));
    if (reply.type === "error") return setFault(reply.message);
    if (isAccepted) navigate(`game/${game}`);
    void refreshGames();
  };
  return (
    <div class="challenge">
      <div>
        <p class="challenger">{host && <PlayerName player={host} />} challenges you</p>
        <small>
          <a href={urlOf(`game/${game}`)}>
            {card.custom && "Custom: "}
            {variant?.name}
          </a>{" "}
          · {describeTerms(card)} · you play {variant?.sides.find((side) => !players[side])}
        </small>
        <p class="fault" role="alert">
          {fault}
        </p>
      </div>
      <div class="buttons">
        <button type="button" class="button" onClick={() => answer(false)}>
          Decline
        </button>
        <button type="button" class="button primary" onClick={() => answer(true)}>
          Accept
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

/** One challenge at a time, over any page that does not show it already. */
export function ChallengeNotice(): VNode {
  const [putOff, setPutOff] = useState<string[]>([]);
  const card = challenges.value.find(
    ({ game }) => !putOff.includes(game) && path.value !== "" && path.value !== `game/${game}`,
  );
  useFreshGames(card !== undefined);
  const putAllOff = (): void => setPutOff(challenges.value.map(({ game }) => game));
  return (
    <div class="challenge-notice" aria-live="polite">
      {card && (
        <aside class="card" aria-label="Challenge">
          <Challenge key={card.game} card={card} />
          <IconButton icon="close" label="Answer later" onClick={putAllOff} />
        </aside>
      )}
    </div>
  );
}
