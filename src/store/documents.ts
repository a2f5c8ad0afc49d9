import * as z from "zod/mini";
import { isRefused, type Refused } from "../system/refusal.ts";
import { get, type Item, type Key, remove, type Table, update } from "./database.ts";
import { decode, type Format, fromJson, numberOf, toJson, unchanged } from "./format.ts";

/** An item whose data is always written whole, on the condition that its version is unchanged. */
export interface Document<T> extends Format<T> {
  readonly key: Key;
  /** What it holds before it is first written. */
  readonly blank: T;
  /** Attributes for the indexes and the stream. One that is undefined is removed. */
  attributes?(value: T): Record<string, unknown>;
}

export interface Versioned<T> {
  readonly value: T;
  /** 0 if there is no item. */
  readonly version: number;
}

export const MOST_TRIES = 12;

export function decodeDocument<T>(document: Document<T>, item: Item | undefined): Versioned<T> {
  if (!item) return { value: document.blank, version: 0 };
  return decode(item, numberOf(document), () => ({
    value: fromJson(document, item.data),
    version: z.number().parse(item.version),
  }));
}

export async function readDocument<T>(table: Table, document: Document<T>): Promise<Versioned<T>> {
  return decodeDocument(document, await get(table, document.key));
}

/**
 * Reads, decides and writes, and starts again if it lost a race. `decide` gives back its argument
 * to write nothing. A write can land and still look lost, so it must be idempotent.
 * What the caller has just read, if given, spares the first read.
 */
export async function changeDocument<T extends object, Next extends T | Refused = T>(
  table: Table,
  document: Document<T>,
  decide: (value: T, exists: boolean) => Next,
  read?: Versioned<T>,
): Promise<Next> {
  const format = numberOf(document);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const { value, version } = (tries === 0 && read) || (await readDocument(table, document));
    const next = decide(value, version > 0);
    if (isRefused(next) || next === value) return next;
    // An update, not a put, so that a worker's lease on the item stays.
    const set = {
      ...document.attributes?.(next as T),
      format,
      version: version + 1,
      data: toJson(document, next as T),
    };
    if (await update(table, document.key, { set, ...unchanged(version, format) })) return next;
  }
  throw new Error(`${document.key.pk} kept changing.`);
}

export function removeDocument<T>(
  table: Table,
  document: Document<T>,
  version: number,
): Promise<boolean> {
  return remove(table, document.key, unchanged(version, numberOf(document)));
}
