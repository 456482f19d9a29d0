// Who this browser is. It is stored, so that every tab agrees and a reload remembers.
import { signal } from "@preact/signals";
import { forget, onStoredElsewhere, recallJson, remember } from "../shell/storage.ts";
import type { Player } from "./protocol.ts";

export const me = signal<Player | null>(null);

/** The account's name is missing if the browser was a guest's. */
type SignedOut = { account?: string };

/** Set when the server has stopped knowing this browser, until the player has been told. */
export const signedOut = signal(recallJson<SignedOut>("signed-out"));

/** In this tab and the others, which the server does not tell of a new name or an account. */
export function become(player: Player): void {
  me.value = player;
  remember("player", JSON.stringify(player));
}

export function noteSignedOut(): void {
  const former = me.value ?? recallJson<Player>("player");
  // One that is still untold says more than the loss of the guest who followed it.
  signedOut.value ??= former?.registered ? { account: former.name } : {};
  remember("signed-out", JSON.stringify(signedOut.value));
}

export function clearSignedOut(): void {
  signedOut.value = null;
  forget("signed-out");
}

export function followIdentity(): void {
  onStoredElsewhere("player", () => {
    const stored = recallJson<Player>("player");
    if (stored && stored.id === me.value?.id) me.value = stored;
  });
  onStoredElsewhere("signed-out", () => {
    signedOut.value = recallJson<SignedOut>("signed-out");
  });
}
