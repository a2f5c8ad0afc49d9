import { createHash } from "node:crypto";
import * as z from "zod/mini";
import type { Key, Table } from "../../store/database.ts";
import { dueAttributes } from "../../store/due.ts";
import { UnreadableItem } from "../../store/format.ts";
import { create } from "../../store/items.ts";
import { defineKind, jsonData } from "../../store/kind.ts";

const leftoverSchema = z.object({
  user: z.string(),
  item: z.object({ pk: z.string(), sk: z.string() }),
  /** When the deletion came to it. */
  at: z.number(),
});

export type Leftover = z.infer<typeof leftoverSchema>;

/** An item that a deletion could not read. This waits for it, so that the player need not. */
export const leftoverKind = defineKind({
  owner: "leftover",
  name: "leftover",
  names: "players, as the privacy page says",
  shape: jsonData(leftoverSchema),
});

/** Someone whose data is being deleted, and the time. */
export type Leaver = Omit<Leftover, "item">;

export async function noteLeftover(table: Table, { user, at }: Leaver, item: Key): Promise<void> {
  const id = createHash("sha256").update(`${user} ${item.pk} ${item.sk}`).digest("base64url");
  const address = leftoverKind.at(id);
  const due = dueAttributes(address.key, { queue: "owed", at });
  await create(table, address, { user, item, at }, due);
}

/** Does one part of a deletion, or leaves it for later if it meets an item that cannot be read. */
export async function orLeaveOver<T>(
  table: Table,
  leaver: Leaver,
  work: Promise<T>,
): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof UnreadableItem)) throw error;
    await noteLeftover(table, leaver, error.key);
    return undefined;
  }
}
