import type { Pairing, Placing, Tournament } from "../net/protocol.ts";
import { tableName } from "./labels.ts";

export interface Table {
  /** None if it is the only one. */
  name?: string;
  rows: Placing[];
  pairings: Pairing[];
}

/** The only table, or else the final, once there is one, and then each group. */
export function tablesOf({ tables, standings, pairings }: Tournament): Table[] {
  if (!tables?.length) return [{ rows: standings, pairings }];
  return [...tables]
    .sort((one, other) => one.group - other.group)
    .map(({ group, standings: rows }) => ({
      name: tableName(group),
      rows,
      pairings: pairings.filter((pairing) => (pairing.group ?? 0) === group),
    }));
}
