// What this player may do, as the server last gave it.

import { computed, signal } from "@preact/signals";
import { me } from "../net/identity.ts";
import type { OwnRights, Player } from "../net/protocol.ts";
import { site } from "./site.ts";

export const rights = signal<OwnRights>({});

/** The component is drawn again when the rights change. */
export const useRights = (): OwnRights => rights.value;

export const isStaff = computed(() => rights.value.role !== undefined);

/** Outside a closed club, where there is nothing to see but the way in. */
export const isStranger = computed(() => site.value.access === "members" && !rights.value.member);

/** A guest, where only accounts play. */
export const needsAccount = computed(() => site.value.access !== "open" && !me.value?.registered);

export const isBlocked = ({ id }: Player): boolean => rights.value.blocked?.includes(id) ?? false;
