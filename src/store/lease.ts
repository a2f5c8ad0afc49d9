import { randomUUID } from "node:crypto";
import { SECOND } from "../system/time.ts";
import { type Condition, get, type Key, remove, type Table, update } from "./database.ts";
import { type Due, dueAttributes, waking } from "./due.ts";
import { NOT_NEWER } from "./format.ts";
import type { Address, Attributes } from "./kind.ts";
import { WAKE } from "./table.ts";

const LEASE = 45 * SECOND;

/** The right to work on one item for a short while. */
export interface Lease<T = unknown> {
  readonly key: Key;
  readonly format: number;
  readonly holder: string;
  readonly until: number;
  /** The item, as it was when the lease was taken. */
  readonly stored: T;
  readonly dueAt: number;
  /** How many workers have begun on it and not finished, this one included. */
  readonly unfinished: number;
  /** It was imported, and what it owed then is stale. */
  readonly quiet: boolean;
}

function mine({ holder, format }: Lease): Required<Condition> {
  return { only: `#holder = :holder AND ${NOT_NEWER}`, values: { holder, format } };
}

/**
 * Undefined if the item needs nothing, or another worker has it. Its due time stays, so the sweep
 * finds it again if this worker dies.
 */
export async function takeLease<T>(
  table: Table,
  { key, kind }: Address<T>,
  now: number,
  evenIfNotDue = false,
): Promise<Lease<T> | undefined> {
  const { format } = kind.shape;
  const found = await get(table, key);
  if (!found || !(evenIfNotDue || found[WAKE] || Number(found.dueAt) <= now)) return undefined;
  // Read before writing: an item that we cannot read is left exactly as it is.
  kind.decode(found);
  if (Number(found.leasedUntil) > now) return undefined;

  const holder = randomUUID();
  const until = now + LEASE;
  const item = await update(table, key, {
    set: { holder, leasedUntil: until, [WAKE]: undefined },
    add: { unfinished: 1 },
    // The last clause lets a write whose answer was lost be sent again.
    only: `${NOT_NEWER} AND (attribute_not_exists(#holder) OR #leasedUntil <= :now OR #holder = :holder)`,
    values: { format, now, holder },
  });
  if (!item) return undefined;
  return {
    key,
    format,
    holder,
    until,
    stored: kind.decode(item),
    dueAt: Number(item.dueAt ?? now),
    unfinished: Number(item.unfinished),
    quiet: item.quiet === true,
  };
}

/** Saves the worker's own attributes midway. False if the lease has passed to another worker. */
export async function saveUnderLease(
  table: Table,
  lease: Lease,
  set: Attributes,
): Promise<boolean> {
  return !!(await update(table, lease.key, { set, ...mine(lease) }));
}

export interface Release {
  /** The worker's own attributes. */
  readonly set?: Attributes;
  /** When the item is next due. `"now"` wakes another worker at once, to go on. */
  readonly due?: Due | "now";
  /** The next worker must assume that this one did things which it did not record. */
  readonly isUnfinished?: boolean;
}

export async function releaseLease(
  table: Table,
  lease: Lease,
  { due, isUnfinished, ...release }: Release,
  now: number,
): Promise<void> {
  const { key } = lease;
  const { only, values } = mine(lease);
  const add = { unfinished: isUnfinished ? 0 : -lease.unfinished };
  const set = { ...release.set, holder: undefined, leasedUntil: undefined, quiet: undefined };
  const settled = { ...set, ...(due === "now" ? waking(key, now) : dueAttributes(key, due)) };
  const isUndisturbed = `${only} AND attribute_not_exists(#${WAKE})`;
  if (await update(table, key, { set: settled, add, only: isUndisturbed, values })) return;
  // A player wrote meanwhile. Their wake stays on the item, so this write wakes a worker again.
  if (await update(table, key, { set, add, only, values })) return;
  // The lease ran out, and what this worker sent is recorded nowhere: have the next one look.
  await update(table, key, {
    set: waking(key, now),
    add: { unfinished: 1 },
    only: NOT_NEWER,
    values,
  });
}

export async function removeLeased(table: Table, lease: Lease): Promise<void> {
  await remove(table, lease.key, mine(lease));
}
