import { get, type Key, queryFirst, type Table } from "../../store/database.ts";
import { putRow } from "../../store/items.ts";
import { defineKind, idsOf, itemsOf, ROW, timeId } from "../../store/kind.ts";

/** A player's finished games: a row for each, `game#TIME#ID`. */
export const historyKind = defineKind({
  owner: "player",
  name: "game",
  names: "its owner",
  shape: ROW,
});

export interface HistoryRow {
  readonly key: Key;
  readonly match: string;
  /** Where to go on from, for the next page. */
  readonly cursor: string;
}

export function addToHistory(
  table: Table,
  player: string,
  { id, at }: { id: string; at: number },
): Promise<void> {
  return putRow(table, historyKind.at(player, timeId(at), id));
}

export async function isInHistory(
  table: Table,
  player: string,
  { id, at }: { id: string; at: number },
): Promise<boolean> {
  return !!(await get(table, historyKind.at(player, timeId(at), id).key));
}

/** Newest first. */
export async function readHistory(
  table: Table,
  player: string,
  limit: number,
  cursor?: string,
): Promise<HistoryRow[]> {
  const after = cursor ? historyKind.at(player, cursor).key : undefined;
  const wanted = { ...itemsOf(historyKind, player), descending: true, after };
  return (await queryFirst(table, limit, wanted)).map(({ pk, sk }) => {
    const [time, match = ""] = idsOf({ pk, sk });
    return { key: { pk, sk }, match, cursor: `${time}#${match}` };
  });
}
