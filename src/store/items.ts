/** Reads and writes an item of any kind. */

import { isRefused, type Refused } from "../system/refusal.ts";
import { get, getAll, type Item, type Key, put, remove, type Table, update } from "./database.ts";
import { IS_NEW, NOT_NEWER, orUnreadable, type UnreadableItem, unchanged } from "./format.ts";
import { type Address, type Attributes, ownerOf } from "./kind.ts";

/** A value, with the version on which a change to it depends. That is 0 if there is no item. */
export interface Versioned<T> {
  readonly value: T;
  readonly version: number;
}

export function valueIn<T, Blank>({ kind, key }: Address<T, Blank>, item?: Item): T | Blank {
  return item ? kind.decode(item) : (kind.blank?.(ownerOf(key)) as Blank);
}

export async function readVersioned<T, Blank>(
  table: Table,
  address: Address<T, Blank>,
): Promise<Versioned<T | Blank>> {
  const item = await get(table, address.key);
  return { value: valueIn(address, item), version: Number(item?.version ?? 0) };
}

export async function read<T, Blank>(table: Table, address: Address<T, Blank>): Promise<T | Blank> {
  return valueIn(address, await get(table, address.key));
}

/** In the order of the addresses. One bad item does not hide the rest. */
export async function readAll<T, Blank>(
  table: Table,
  addresses: readonly Address<T, Blank>[],
): Promise<(T | Blank | UnreadableItem)[]> {
  const items = await getAll(
    table,
    addresses.map(({ key }) => key),
  );
  return addresses.map((address, n) => orUnreadable(() => valueIn(address, items[n])));
}

const BATCH = 100;

/** The items to which an index's entries point. However many they are, few are held at once. */
export async function* itemsAt(table: Table, entries: AsyncIterable<Key>): AsyncGenerator<Item> {
  const keys: Key[] = [];
  async function* readBatch(): AsyncGenerator<Item> {
    const items = await getAll({ ...table, memory: undefined }, keys.splice(0));
    yield* items.filter((item) => item !== undefined);
  }
  for await (const { pk, sk } of entries) if (keys.push({ pk, sk }) === BATCH) yield* readBatch();
  yield* readBatch();
}

export function attributesOf<T>({ kind, key }: Address<T>, value: T): Attributes {
  const { shape } = kind;
  return { format: shape.format, ...shape.write(value), ...kind.attributes?.(value, key) };
}

/** False if the item is there already. */
export function create<T>(
  table: Table,
  address: Address<T>,
  value: T,
  more?: Attributes,
): Promise<boolean> {
  return put(table, { ...address.key, ...attributesOf(address, value), ...more }, IS_NEW);
}

export async function putRow(
  table: Table,
  address: Address<Attributes>,
  row: Attributes = {},
): Promise<void> {
  const only = `attribute_not_exists(#pk) OR ${NOT_NEWER}`;
  const values = { format: address.kind.shape.format };
  await put(table, { ...address.key, ...attributesOf(address, row) }, { only, values });
}

/** What a try gives if another write came first. */
export const LOST = Symbol("lost");

const MOST_TRIES = 24;
const FIRST_WAIT = 10;
const LONGEST_WAIT = 160;

/** The one conditional-write loop. Those who keep losing wait at random, so as not to meet again. */
export async function untilSaved<T>(
  table: Table,
  key: Key,
  attempt: (isFirst: boolean) => Promise<T | typeof LOST>,
): Promise<T> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const outcome = await attempt(tries === 0);
    if (outcome !== LOST) return outcome;
    const wait = Math.min(FIRST_WAIT * 2 ** (tries - 1), LONGEST_WAIT);
    if (tries > 0) await table.clock.sleep(Math.ceil(Math.random() * wait));
  }
  throw new Error(`${key.pk} kept changing.`);
}

interface Changing<T> {
  /** What the caller has just read, which spares the first read. */
  readonly from?: Versioned<T>;
  /** Attributes that depend on who is writing, or on what has changed. */
  readonly also?: (after: T, before: T) => Attributes;
}

/**
 * Reads, decides and writes, and starts again if it lost a race. `decide` gives back its argument
 * to write nothing. A write can land and still look lost, so it must be idempotent.
 */
export function change<T extends object, Next extends T | Refused = T>(
  table: Table,
  address: Address<T, T | undefined>,
  decide: (value: T, exists: boolean) => Next,
  { from, also }: Changing<T> = {},
): Promise<Next> {
  const { kind, key } = address;
  return untilSaved(table, key, async (isFirst) => {
    const { value, version } = (isFirst && from) || (await readVersioned(table, address));
    if (!value) throw new Error(`${key.pk} is gone.`);
    const next = decide(value, version > 0);
    if (isRefused(next) || next === value) return next;
    const after = next as T;
    const set = { version: version + 1, ...attributesOf(address, after), ...also?.(after, value) };
    // An update, not a put, so that a worker's lease on the item stays.
    const saved = await update(table, key, { set, ...unchanged(version, kind.shape.format) });
    return saved ? next : LOST;
  });
}

/** False if the item has changed since it was read at this version. */
export function removeUnchanged(
  table: Table,
  { kind, key }: Address<unknown>,
  version: number,
): Promise<boolean> {
  return remove(table, key, unchanged(version, kind.shape.format));
}
