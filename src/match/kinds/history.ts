import { rowKey, rowsOf } from "../../player/kinds/players.ts";
import { type Key, queryFirst, type Table } from "../../store/database.ts";
import { lastPartOf, putRow, timedKey } from "../../store/rows.ts";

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
  return putRow(table, rowKey(player, timedKey("game", at, id)));
}

/** A page of finished games, newest first. */
export async function readHistory(
  table: Table,
  player: string,
  limit: number,
  cursor?: string,
): Promise<HistoryRow[]> {
  const after = cursor ? rowKey(player, `game#${cursor}`) : undefined;
  const rows = await queryFirst(table, limit, {
    ...rowsOf(player, "game"),
    descending: true,
    after,
  });
  return rows.map(({ pk, sk }) => ({
    key: { pk, sk },
    match: lastPartOf({ pk, sk }),
    cursor: sk.slice("game#".length),
  }));
}
