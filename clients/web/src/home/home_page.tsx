import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Challenges } from "../challenges/challenges.tsx";
import { challenges, isMyMove, ownGames, useFreshGames } from "../net/own_games.ts";
import type { GameCard, Lobby, Variant } from "../net/protocol.ts";
import { isOnline, listen, me, request } from "../net/session.ts";
import { NewGame } from "../new_game/new_game.tsx";
import { useTerms } from "../new_game/use_terms.ts";
import { useTitle } from "../shell/router.ts";
import { Shelf } from "../shell/shelf.tsx";
import { variantInAddress } from "../variants/address.ts";
import { say } from "../words/say.ts";
import { Invitations, SmallBoards } from "./game_lists.tsx";
import { PlayComputer } from "./play_computer.tsx";
import { QuickPairing } from "./quick_pairing.tsx";

function useLobby(): Lobby | null {
  const [lobby, setLobby] = useState<Lobby | null>(null);
  useEffect(() => {
    void request("lobby", { subscribe: true }).then(
      (reply) => reply.type === "lobby" && setLobby(reply),
    );
    const stopListening = listen((event) => event.type === "lobby" && setLobby(event));
    return () => {
      stopListening();
      void request("lobby", { subscribe: false });
    };
  }, [isOnline.value]);
  return lobby;
}

function OwnGames(): VNode | null {
  const own = ownGames.value;
  const calling = own.filter(isMyMove);
  const others = own.filter((card) => !isMyMove(card));
  if (own.length + challenges.value.length === 0) return null;
  return (
    <div class="own-games">
      {challenges.value.length > 0 && (
        <Shelf title={say("web.home.challenges")}>
          <Challenges cards={challenges.value} />
        </Shelf>
      )}
      {own.length > 0 && (
        <Shelf
          title={say("web.home.your_games")}
          note={calling.length ? say("web.home.waiting_for_you", { games: calling.length }) : ""}
        >
          <SmallBoards cards={[...calling, ...others]} />
        </Shelf>
      )}
    </div>
  );
}

export function HomePage({ variants }: { variants: Variant[] }): VNode {
  useTitle(null);
  const lobby = useLobby();
  useFreshGames(true);
  const [reference, setReference] = useState(() => variantInAddress(variants));
  const terms = useTerms();
  const ofOthers = (cards: GameCard[] = []): GameCard[] =>
    cards.filter(
      ({ players }) => !Object.values(players).some((player) => player?.id === me.value?.id),
    );
  const [open, live] = [ofOthers(lobby?.open), ofOthers(lobby?.live)];
  return (
    <div class="home">
      <div class="greeting">
        <h1>{say("web.home.title")}</h1>
        <p>{say("web.home.introduction")}</p>
      </div>
      <OwnGames />
      <PlayComputer reference={reference} terms={terms} />
      <QuickPairing variants={variants} reference={reference} setReference={setReference} />
      <NewGame
        terms={terms}
        variants={variants}
        reference={reference}
        setReference={setReference}
      />
      <div class="public-games">
        <Shelf
          title={say("web.home.open_games")}
          note={lobby ? say("web.home.online", { players: lobby.totals.online }) : ""}
        >
          {open.length > 0 ? (
            <Invitations cards={open} />
          ) : (
            <p class="empty">{say("web.home.no_open_games")}</p>
          )}
        </Shelf>
        <Shelf
          title={say("web.home.live_games")}
          note={lobby?.totals.live ? say("web.home.live_count", { games: lobby.totals.live }) : ""}
        >
          {live.length > 0 ? (
            <SmallBoards cards={live} />
          ) : (
            <p class="empty">{say("web.home.no_live_games")}</p>
          )}
        </Shelf>
      </div>
    </div>
  );
}
