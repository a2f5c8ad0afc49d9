import * as z from "zod/mini";
import { type Key, put, type Table } from "../../store/database.ts";
import { waking } from "../../store/due.ts";
import { decode, fromJson, IS_NEW, numberOf, toJson } from "../../store/format.ts";
import type { Leasable } from "../../store/lease.ts";

const schema = z.object({
  id: z.string(),
  user: z.string(),
  locale: z.string(),
  /** Where to say how it went. Discord honours the token for a quarter of an hour. */
  replyTo: z.object({ applicationId: z.string(), token: z.string(), sentAt: z.number() }),
});

/** A test DM that the worker is yet to send. It removes the item, and the player keeps the outcome. */
export type TestDmOrder = z.infer<typeof schema>;

const ORDERS = { schema };
const format = numberOf(ORDERS);

/** An order never changes, so placing it twice is placing it once. */
export async function placeOrder(table: Table, order: TestDmOrder, now: number): Promise<void> {
  const key = { pk: `test-dm#${order.id}`, sk: "test-dm" };
  const item = { ...key, ...waking(key, now), format, data: toJson(ORDERS, order) };
  await put(table, item, IS_NEW);
}

export function leasableOrder(key: Key): Leasable<TestDmOrder> {
  return { key, format, decode: (item) => decode(item, format, () => fromJson(ORDERS, item.data)) };
}
