import type { VNode } from "preact";
import type { Player } from "../net/protocol.ts";
import { PlayerLabel } from "../shell/player_name.tsx";
import { urlOf } from "../shell/router.ts";
import { adminUrl } from "./address.ts";

/** Leads to what the staff can do about a player, and not to their profile. */
export function StaffLink({ player }: { player: Player }): VNode {
  return (
    <a class="player-link" href={adminUrl("players", player.id)}>
      <PlayerLabel player={{ ...player, rating: undefined }} />
    </a>
  );
}

export interface Place {
  game?: string;
  tournament?: string;
}

export function placeUrl({ game, tournament }: Place): string {
  return urlOf(game ? `game/${game}` : `tournament/${tournament}`);
}
