import { queryFirst, remove, type Table } from "../../store/database.ts";
import { putRow } from "../../store/items.ts";
import { defineKind, idsOf, itemsOf, ROW } from "../../store/kind.ts";
import type { HistoryRow } from "./history.ts";

/**
 * `trace#ID`: a match that names the player but is on none of their lists, such as a closed
 * challenge. It is how a deletion finds that match, and it goes when the match does.
 */
export const traceKind = defineKind({
  owner: "player",
  name: "trace",
  names: "its owner",
  shape: ROW,
});

export function addTrace(table: Table, user: string, match: string): Promise<void> {
  return putRow(table, traceKind.at(user, match));
}

export async function removeTrace(table: Table, user: string, match: string): Promise<void> {
  await remove(table, traceKind.at(user, match).key);
}

export async function readTraces(
  table: Table,
  user: string,
  limit: number,
): Promise<Omit<HistoryRow, "cursor">[]> {
  const rows = await queryFirst(table, limit, itemsOf(traceKind, user));
  return rows.map(({ pk, sk }) => ({ key: { pk, sk }, match: idsOf({ pk, sk }).join() }));
}
