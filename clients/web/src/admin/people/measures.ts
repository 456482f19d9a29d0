// Which measures to offer. The server decides whether each is allowed.
import type { Measure, StaffPlayer } from "../../net/protocol.ts";

/** As much as is known of a player: a report gives no more than who they are. */
export type Subject = Omit<StaffPlayer, "created_ms">;

const rankOf = (role?: string): number => (role === "admin" ? 2 : role ? 1 : 0);

export const isMuted = ({ muted_until_ms = 0 }: Subject): boolean => muted_until_ms > Date.now();

export const isApplying = ({ application }: Subject): boolean => application !== undefined;

/** Those that someone of `ownRole` may take, and that would change something. */
export function measuresFor(ownRole: string | undefined, subject: Subject): Measure[] {
  const { player, role, member, banned = false } = subject;
  const outranks = rankOf(ownRole) > rankOf(role);
  const appoints = ownRole === "admin" && !!player.registered;
  const offers: Record<Measure, boolean> = {
    mute: outranks && !isMuted(subject),
    unmute: outranks && isMuted(subject),
    ban: outranks && !banned,
    unban: outranks && banned,
    reset_password: outranks && !!player.registered,
    remove_name: outranks,
    admit: appoints && !member,
    expel: appoints && !role && (member || isApplying(subject)),
    make_moderator: appoints && !banned && role !== "moderator",
    make_admin: appoints && !banned && role !== "admin",
    revoke: appoints && !!role,
  };
  return (Object.keys(offers) as Measure[]).filter((measure) => offers[measure]);
}

/** These only give something back, so they are taken without a question. */
export const isMild = (measure: Measure): boolean => ["unmute", "unban", "admit"].includes(measure);

/** What the catalogue calls it: to expel an applicant is to turn them down. */
export function wordFor(measure: Measure, subject: Subject): string {
  return measure === "expel" && isApplying(subject) ? "turn_down" : measure;
}
