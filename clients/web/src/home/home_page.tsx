import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameCard, Lobby, Variant } from "../net/protocol.ts";
import { isOnline, listen, me, request } from "../net/session.ts";
import { useTitle } from "../shell/router.ts";
import { counted } from "../shell/words.ts";
import { Invitations, SmallBoards } from "./game_lists.tsx";
import { NewGame } from "./new_game.tsx";

/** The lobby tells of public games only, so one's own are asked for this often. */
const ownGamesPeriodMs = 4000;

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

function useOwnGames(): GameCard[] {
  const [games, setGames] = useState<GameCard[]>([]);
  useEffect(() => {
    const refresh = async (): Promise<void> => {
      const reply = await request("games", {});
      if (reply.type === "games") setGames(reply.games);
    };
    void refresh();
    const timer = setInterval(() => document.hidden || refresh(), ownGamesPeriodMs);
    return () => clearInterval(timer);
  }, [isOnline.value]);
  return games;
}

function Shelf({
  title,
  note,
  children,
}: {
  title: string;
  note?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="shelf" aria-label={title}>
      <div class="shelf-head">
        <h2>{title}</h2>
        <small>{note}</small>
      </div>
      {children}
    </section>
  );
}

export function HomePage({ variants }: { variants: Variant[] }): VNode {
  useTitle(null);
  const lobby = useLobby();
  const own = useOwnGames();
  const ofOthers = (cards: GameCard[] = []): GameCard[] =>
    cards.filter(
      ({ players }) => !Object.values(players).some((player) => player?.id === me.value?.id),
    );
  const [open, live] = [ofOthers(lobby?.open), ofOthers(lobby?.live)];
  return (
    <div class="home">
      <div class="greeting">
        <h1>The old board games of the North</h1>
        <p>Start a game and send a friend the link. There is nothing to sign up for.</p>
      </div>
      {own.length > 0 && (
        <div class="own-games">
          <Shelf title="Your games">
            <SmallBoards cards={own} />
          </Shelf>
        </div>
      )}
      <NewGame variants={variants} />
      <div class="public-games">
        <Shelf
          title="Open games"
          note={lobby ? `${counted(lobby.totals.online, "player")} online` : ""}
        >
          {open.length > 0 ? (
            <Invitations cards={open} />
          ) : (
            <p class="empty">
              Nobody is waiting. Start a public game and it will be listed here for others.
            </p>
          )}
        </Shelf>
        <Shelf
          title="Being played"
          note={lobby?.totals.live ? counted(lobby.totals.live, "game") : ""}
        >
          {live.length > 0 ? (
            <SmallBoards cards={live} />
          ) : (
            <p class="empty">Other people’s public games appear here, move by move.</p>
          )}
        </Shelf>
      </div>
    </div>
  );
}
