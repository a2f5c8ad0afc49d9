import { type Item, type Key, query, queryFirst, type Table } from "./database.ts";
import { WAKE } from "./table.ts";

/** Spreads the index's writes. It can be raised: old shards stay among those that are swept. */
const SHARDS = 4;

/** Debts and timers are kept apart, so that what is owed can be listed without every clock. */
export type Queue = "owed" | "timer";

export interface Due {
  readonly queue: Queue;
  readonly at: number;
}

/** The attributes that put an item in the due index, or take it out. */
export function dueAttributes({ pk }: Key, due: Due | undefined): Record<string, unknown> {
  const shard = Buffer.from(pk).reduce((sum, byte) => sum + byte, 0) % SHARDS;
  return { dueShard: due && `${due.queue}#${shard}`, dueAt: due?.at };
}

/** Wakes the worker through the stream, and through the sweep should the stream fail. */
export function waking(key: Key, now: number): Record<string, unknown> {
  return { [WAKE]: 1, ...dueAttributes(key, { queue: "owed", at: now }) };
}

function shardsOf(...queues: Queue[]): string[] {
  return queues.flatMap((queue) => Array.from({ length: SHARDS }, (_, n) => `${queue}#${n}`));
}

/** For each shard, what has come due in it, oldest first. */
export function dueBy(table: Table, now: number): AsyncGenerator<Item>[] {
  const wanted = { index: "due", where: "#sort <= :now", values: { now }, pageSize: 100 } as const;
  return shardsOf("owed", "timer").map((partition) => query(table, { ...wanted, partition }));
}

/** For each shard, all that is owed in it, due or not. */
export function allOwed(table: Table): AsyncGenerator<Item>[] {
  return shardsOf("owed").map((partition) => query(table, { index: "due", partition }));
}

/** The first entries of these queues, due or not, soonest first. */
export async function soonest(table: Table, limit: number, ...queues: Queue[]): Promise<Item[]> {
  const pages = await Promise.all(
    shardsOf(...queues).map((partition) => queryFirst(table, limit, { index: "due", partition })),
  );
  const entries = pages.flat().sort((a, b) => Number(a.dueAt) - Number(b.dueAt));
  return entries.slice(0, limit);
}
