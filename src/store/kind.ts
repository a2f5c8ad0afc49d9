/** The one declaration of a stored kind. Reading, writing, import and deletion follow from it. */
import * as z from "zod/mini";
import type { Act } from "../system/act.ts";
import type { Item, Key, Query } from "./database.ts";
import { decode, type Format, fromJson, numberOf, toJson } from "./format.ts";

export type Attributes = Record<string, unknown>;

/** How a value is kept in an item. */
export interface Shape<T> {
  readonly format: number;
  /** May throw anything: the kind turns that into `UnreadableItem`. */
  read(item: Item): T;
  write(value: T): Attributes;
}

/** The usual shape: one JSON text. */
export function jsonData<T extends object>(
  schema: Format<T>["schema"],
  upgrades?: Format<T>["upgrades"],
): Shape<T> {
  const format = { schema, upgrades };
  return {
    format: numberOf(format),
    read: (item) => fromJson(format, item.data),
    write: (value) => ({ data: toJson(format, value) }),
  };
}

/** A row holds its key, and at most a few plain attributes, so writing it twice is writing it once. */
export const ROW: Shape<Attributes> = { format: 1, read: (item) => item, write: (row) => row };

/** Whom its items name, and so what a player's deletion must do about them. */
export type Names =
  | "nobody"
  /** It is under a player's own key, all of which is removed. */
  | "its owner"
  /** It does not compile without a way to forget one, both in the table and in a backup. */
  | "players"
  /** It ends by itself, or is kept on purpose. The privacy page must say which. */
  | "players, as the privacy page says";

interface Declaration<T, Blank, N extends Names> {
  /** Its key is `OWNER#id` and `NAME#more#ids`. */
  readonly owner: string;
  readonly name: string;
  readonly names: N;
  readonly shape: Shape<T>;
  /** What it holds before it is first written. */
  blank?(ownerId: string): Blank;
  /** Attributes for the indexes and the stream. One that is undefined is removed. */
  attributes?(value: T, key: Key): Attributes;
  /** For an import: whether one copy is a later state of another. Without this, the table's is kept. */
  follows?(later: T, earlier: T): boolean;
  /** For a backup made before a player's deletion: what is left without them, if anything is. */
  without?(value: T, user: string, act: Act): T | undefined;
  /** For an import: what to change in an item that the worker must look at again. */
  resume?(value: T, item: Item): Attributes | undefined;
  /** For an import: the worker acts on an item as it lands, so what it will read has a lower wave. */
  wave?(item: Item): number;
}

export interface Kind<T = unknown, Blank = unknown, N extends Names = Names>
  extends Declaration<T, Blank, N> {
  at(ownerId: string, ...more: string[]): Address<T, Blank>;
  /** Throws `UnreadableItem`. */
  decode(item: Item): T;
}

/** Where one item is, or would be. */
export interface Address<T, Blank = unknown> {
  readonly kind: Kind<T, Blank>;
  readonly key: Key;
}

/** If such a kind had no `without`, an import would bring back the names of those who have left. */
type Needs<N extends Names> = N extends "players" ? { without: unknown } : unknown;

export function defineKind<T, N extends Names, Blank extends T | undefined = undefined>(
  declaration: Declaration<T, Blank, N> & Needs<N>,
): Kind<T, Blank, N> {
  const { owner, name, shape, blank } = declaration;
  const kind: Kind<T, Blank, N> = {
    ...declaration,
    at: (ownerId, ...more) => ({
      kind,
      key: { pk: ownerId ? `${owner}#${ownerId}` : owner, sk: [name, ...more].join("#") },
    }),
    decode: (item) =>
      decode(item, shape.format, () => {
        // What starts blank is changed, and every change goes by the version.
        if (blank) z.number().parse(item.version);
        return shape.read(item);
      }),
  };
  return kind;
}

/** The id in a partition key such as `server#123`. */
export function ownerOf({ pk }: Key): string {
  return pk.slice(pk.indexOf("#") + 1);
}

/** The ids that follow the kind's name in a sort key. */
export function idsOf({ sk }: Key): string[] {
  return sk.split("#").slice(1);
}

/** As an id, it puts rows in order of time. */
export function timeId(at: number): string {
  return String(at).padStart(14, "0");
}

/** All of a kind that one owner has. */
export function itemsOf(kind: Kind, ownerId: string): Query {
  const { pk, sk } = kind.at(ownerId, "").key;
  return { partition: pk, where: "begins_with(#sort, :kind)", values: { kind: sk } };
}
