import type * as z from "zod/mini";
import type { Condition, Item, Key } from "./database.ts";

/** A stored shape, and the way to it from each that was ever released. */
export interface Format<T> {
  readonly schema: z.ZodMiniType<T>;
  /** The first takes format 1 to 2, and so on. What they give is checked against the schema. */
  readonly upgrades?: readonly ((old: never) => object)[];
}

export function numberOf({ upgrades = [] }: Format<unknown>): number {
  return upgrades.length + 1;
}

/**
 * Nested data is kept as JSON text, which is smaller and quicker than DynamoDB's own maps. Each
 * text says its own format, because an item's texts can have different writers.
 */
export function toJson<T extends object>(format: Format<T>, value: T): string {
  return JSON.stringify(format.upgrades ? { ...value, format: numberOf(format) } : value);
}

/** Runs the upgrades, so that the rest of the code meets only the newest shape. */
export function fromJson<T>(format: Format<T>, text: unknown): T {
  const stored = JSON.parse(String(text));
  const from = stored.format ?? 1;
  if (!(from >= 1 && from <= numberOf(format))) throw new Error("The format is unknown.");
  const upgrades = format.upgrades?.slice(from - 1) ?? [];
  return format.schema.parse(upgrades.reduce((old, upgrade) => upgrade(old as never), stored));
}

/** It names the item and says nothing of what is in it. Only its owner's deletion replaces one. */
export class UnreadableItem extends Error {
  override readonly name = "UnreadableItem";
  readonly key: Key;

  constructor({ pk, sk, format }: Key & { format?: unknown }, newest: number) {
    const isNewer = typeof format === "number" && format > newest;
    super(`${pk} ${sk} is ${isNewer ? `in format ${format}, newer than ${newest}` : "corrupt"}`);
    this.key = { pk, sk };
  }
}

/** The item that such an error named, from the description that was kept of it. */
export function unreadableKeyIn(cause: string): Key | undefined {
  const [, pk, sk] = /^UnreadableItem: (\S+) (\S+) is /.exec(cause) ?? [];
  return pk && sk ? { pk, sk } : undefined;
}

/**
 * Runs a reading of an item whose `format`, the newest of its texts', is no newer than ours.
 * Whatever that throws could quote a secret, so it is replaced.
 */
export function decode<T>(item: Item, newest: number, read: () => T): T {
  try {
    if (typeof item.format === "number" && item.format >= 1 && item.format <= newest) return read();
  } catch {
    // Falls through to the one error that is safe to log.
  }
  throw new UnreadableItem(item, newest);
}

/** Part of every write's condition: a newer release may have rewritten the item since it was read. */
export const NOT_NEWER = "#format <= :format";

export const IS_NEW: Condition = { only: "attribute_not_exists(#pk)" };

/** The condition that an item is as it was read. Version 0 is no item. */
export function unchanged(version: number, format: number): Condition {
  if (version === 0) return IS_NEW;
  return { only: `#version = :version AND ${NOT_NEWER}`, values: { version, format } };
}

/** For lists, in which one bad item must not hide the rest. */
export function orUnreadable<T>(read: () => T): T | UnreadableItem {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnreadableItem) return error;
    throw error;
  }
}
