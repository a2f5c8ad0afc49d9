/** Items in DynamoDB's own types, as a backup takes them, so that none is altered. */

import {
  type AttributeValue,
  GetItemCommand,
  paginateQuery,
  paginateScan,
} from "@aws-sdk/client-dynamodb";
import { marshall, unmarshall } from "@aws-sdk/util-dynamodb";
import { matchKind } from "../../match/kinds/matches.ts";
import type { Match } from "../../match/model/match.ts";
import type { Item, Key, Table } from "../../store/database.ts";
import { orUnreadable, UnreadableItem } from "../../store/format.ts";
import type { Attributes, Kind } from "../../store/kind.ts";
import { listedAt } from "../kinds.ts";

export type RawItem = Record<string, AttributeValue>;

const PAGE = 500;

/** Every item, readable or not, a page at a time. */
export async function* scan({ raw, name }: Table): AsyncGenerator<RawItem[]> {
  const wanted = { TableName: name, ConsistentRead: true };
  for await (const page of paginateScan({ client: raw, pageSize: PAGE }, wanted)) {
    yield page.Items ?? [];
  }
}

export async function* queryRaw({ raw, name }: Table, pk: string): AsyncGenerator<RawItem> {
  const wanted = {
    TableName: name,
    ConsistentRead: true,
    KeyConditionExpression: "pk = :pk",
    ExpressionAttributeValues: marshall({ ":pk": pk }),
  };
  for await (const page of paginateQuery({ client: raw }, wanted)) yield* page.Items ?? [];
}

export async function getRaw({ raw, name }: Table, key: Key): Promise<RawItem | undefined> {
  const lookUp = { TableName: name, Key: marshall(key), ConsistentRead: true };
  return (await raw.send(new GetItemCommand(lookUp))).Item;
}

export function keyIn({ pk, sk }: RawItem): Key {
  return { pk: pk?.S ?? "", sk: sk?.S ?? "" };
}

/** A number of any size is read, if not exactly: an item that is not ours still has to be copied. */
export function plain(raw: RawItem): Item {
  return unmarshall(raw, { wrapNumbers: Number }) as Item;
}

/** An attribute that is undefined is removed. */
export function withAttributes(saved: RawItem, changes: Attributes): RawItem {
  const kept = Object.entries(saved).filter(([name]) => !(name in changes));
  return { ...Object.fromEntries(kept), ...marshall(changes, { removeUndefinedValues: true }) };
}

export function isOfKind(kind: Kind, saved: RawItem): boolean {
  return listedAt(keyIn(saved))?.kind === kind;
}

/** Undefined if the item is of another kind, or unreadable. */
export function savedAs<T>(kind: Kind<T>, saved: RawItem): T | undefined {
  const value = isOfKind(kind, saved) ? orUnreadable(() => kind.decode(plain(saved))) : undefined;
  return value instanceof UnreadableItem ? undefined : value;
}

/** Why this release cannot read a saved item, if it cannot. */
export function damageTo(saved: RawItem): UnreadableItem | undefined {
  const item = plain(saved);
  const read = orUnreadable(() => listedAt(item)?.kind.decode(item));
  return read instanceof UnreadableItem ? read : undefined;
}

/** Undefined if the saved item is of another kind. */
export function matchIn(saved: RawItem): Match | UnreadableItem | undefined {
  return isOfKind(matchKind, saved)
    ? orUnreadable(() => matchKind.decode(plain(saved)).match)
    : undefined;
}
