import * as z from "zod/mini";
import { queryFirst, type Table } from "../store/database.ts";
import { orUnreadable, type UnreadableItem } from "../store/format.ts";
import { create } from "../store/items.ts";
import { defineKind, itemsOf, jsonData, timeId } from "../store/kind.ts";

const auditSchema = z.object({
  action: z.enum(["look", "end"]),
  /** A Discord user id, or a name for someone at a terminal. */
  by: z.string(),
  at: z.number(),
});

export type AuditEntry = z.infer<typeof auditSchema>;

/** That an admin looked at a live game, or stopped one. */
export const auditKind = defineKind({
  owner: "match",
  name: "audit",
  names: "players, as the privacy page says",
  shape: jsonData(auditSchema),
});

/** Written before the act that it records, so there is no act without one. */
export async function audit(table: Table, match: string, entry: AuditEntry): Promise<void> {
  await create(table, auditKind.at(match, timeId(entry.at), entry.action, entry.by), entry);
}

/** Newest first. */
export async function readAudit(
  table: Table,
  match: string,
  limit: number,
): Promise<(AuditEntry | UnreadableItem)[]> {
  const items = await queryFirst(table, limit, { ...itemsOf(auditKind, match), descending: true });
  return items.map((item) => orUnreadable(() => auditKind.decode(item)));
}
