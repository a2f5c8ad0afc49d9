import * as z from "zod/mini";
import { matchKey } from "../match/kinds/matches.ts";
import { put, queryFirst, type Table } from "../store/database.ts";
import type { Format } from "../store/format.ts";
import {
  decode,
  fromJson,
  IS_NEW,
  numberOf,
  orUnreadable,
  toJson,
  type UnreadableItem,
} from "../store/format.ts";
import { rowsUnder, timedKey } from "../store/rows.ts";

const entrySchema = z.object({
  action: z.enum(["look", "end"]),
  /** A Discord user id, or a name for someone at a terminal. */
  by: z.string(),
  at: z.number(),
});

export type AuditEntry = z.infer<typeof entrySchema>;

const ENTRY: Format<AuditEntry> = { schema: entrySchema };

/** Written before the act that it records, so there is no act without one. */
export async function audit(table: Table, match: string, entry: AuditEntry): Promise<void> {
  const sk = timedKey("audit", entry.at, `${entry.action}#${entry.by}`);
  const item = { pk: matchKey(match).pk, sk, format: numberOf(ENTRY), data: toJson(ENTRY, entry) };
  await put(table, item, IS_NEW);
}

/** Newest first. */
export async function readAudit(
  table: Table,
  match: string,
  limit: number,
): Promise<(AuditEntry | UnreadableItem)[]> {
  const items = await queryFirst(table, limit, {
    ...rowsUnder(matchKey(match).pk, "audit"),
    descending: true,
  });
  return items.map((item) =>
    orUnreadable(() => decode(item, numberOf(ENTRY), () => fromJson(ENTRY, item.data))),
  );
}
