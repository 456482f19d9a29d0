import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Player } from "../net/protocol.ts";
import { useReply } from "../net/use_reply.ts";
import { Shelf } from "../shell/shelf.tsx";
import { TournamentRows } from "../tournaments/card.tsx";
import { say } from "../words/say.ts";

const shownAtFirst = 3;

export function Places({ player }: { player: Player }): VNode | null {
  const reply = useReply("places", { player: player.id });
  const [areAllShown, setAllShown] = useState(false);
  const places = reply?.type === "places" ? reply.places : [];
  if (places.length === 0) return null;
  return (
    <Shelf title={say("web.profile.places")}>
      <TournamentRows cards={areAllShown ? places : places.slice(0, shownAtFirst)} />
      {places.length > shownAtFirst && !areAllShown && (
        <button type="button" class="button older" onClick={() => setAllShown(true)}>
          {say("web.profile.older_places")}
        </button>
      )}
    </Shelf>
  );
}
