// What this player may do, as the server last gave it.
import { computed, signal } from "@preact/signals";
import type { OwnRights } from "../net/protocol.ts";

export const rights = signal<OwnRights>({});

/** The component is drawn again when the rights change. */
export const useRights = (): OwnRights => rights.value;

export const isStaff = computed(() => rights.value.role !== undefined);
