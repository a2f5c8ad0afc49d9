import { createHash } from "node:crypto";
import * as z from "zod/mini";
import type { Table } from "../../store/database.ts";
import { change, read } from "../../store/items.ts";
import { type Address, defineKind, jsonData } from "../../store/kind.ts";

const erasureSchema = z.object({ at: z.number() });
type Erasure = z.infer<typeof erasureSchema>;

/** `erasure#DIGEST`: when someone last deleted their data. All share one key, so one query lists them. */
export const erasureKind = defineKind({
  owner: "erasures",
  name: "erasure",
  names: "players, as the privacy page says",
  shape: jsonData(erasureSchema),
  blank: (): Erasure => ({ at: 0 }),
  follows: (later, earlier) => later.at > earlier.at,
});

export function erasureOf(user: string): Address<Erasure, Erasure> {
  return erasureKind.at("", createHash("sha256").update(user).digest("hex"));
}

/** When this user's data was last deleted, or 0 if it never was. */
export async function lastErasedAt(table: Table, user: string): Promise<number> {
  return (await read(table, erasureOf(user))).at;
}

export async function noteErasure(table: Table, user: string, at: number): Promise<void> {
  await change(table, erasureOf(user), (known) => (known.at < at ? { at } : known));
}
