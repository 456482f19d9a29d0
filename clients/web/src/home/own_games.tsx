import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Challenges } from "../challenges/challenges.tsx";
import { challenges, isMyMove, ownGames } from "../net/own_games.ts";
import { Shelf } from "../shell/shelf.tsx";
import { say } from "../words/say.ts";
import { SmallBoards } from "./game_lists.tsx";

/** As many as leave the ways to start a game on a phone's first screen. */
const shownAtFirst = 3;

export function OwnGames(): VNode {
  const [areAllShown, setAllShown] = useState(false);
  const own = ownGames.value;
  const calling = own.filter(isMyMove);
  const shown = areAllShown ? own : own.slice(0, shownAtFirst);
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
          <SmallBoards cards={shown} />
          {own.length > shownAtFirst && (
            <button type="button" class="link" onClick={() => setAllShown(!areAllShown)}>
              {areAllShown
                ? say("web.home.show_fewer")
                : say("web.home.show_all", { games: own.length })}
            </button>
          )}
        </Shelf>
      )}
    </div>
  );
}
