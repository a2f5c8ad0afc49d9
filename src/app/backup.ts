/** Takes items out of a table and puts them back, in DynamoDB's own types so that none is altered. */

import {
  type AttributeValue,
  GetItemCommand,
  PutItemCommand,
  type PutItemCommandInput,
  paginateScan,
} from "@aws-sdk/client-dynamodb";
import { marshall, unmarshall } from "@aws-sdk/util-dynamodb";
import { matchKind } from "../match/kinds/matches.ts";
import type { Match } from "../match/model/match.ts";
import { type Item, type Table, unlessFailed } from "../store/database.ts";
import { dueAttributes } from "../store/due.ts";
import { orUnreadable, UnreadableItem } from "../store/format.ts";
import { LOST, untilSaved } from "../store/items.ts";
import { WAKE } from "../store/table.ts";
import { listedAt } from "./kinds.ts";

export type RawItem = Record<string, AttributeValue>;

const PAGE = 500;

/** Every item, readable or not, a page at a time. */
export async function* scan({ raw, name }: Table): AsyncGenerator<RawItem[]> {
  const wanted = { TableName: name, ConsistentRead: true };
  for await (const page of paginateScan({ client: raw, pageSize: PAGE }, wanted)) {
    yield page.Items ?? [];
  }
}

/** Why this release cannot read a saved item, if it cannot. */
export function damageTo(saved: RawItem): UnreadableItem | undefined {
  const item = plain(saved);
  const read = orUnreadable(() => listedAt(item)?.kind.decode(item));
  return read instanceof UnreadableItem ? read : undefined;
}

/** Undefined if the saved item is of another kind. */
export function matchIn(saved: RawItem): Match | UnreadableItem | undefined {
  return saved.sk?.S === "match"
    ? orUnreadable(() => matchKind.decode(plain(saved)).match)
    : undefined;
}

/** An import writes one wave after another. */
export const WAVES = [0, 1, 2, 3] as const;
export type Wave = number;

export function waveOf(saved: RawItem): Wave {
  const item = plain(saved);
  return listedAt(item)?.kind.wave?.(item) ?? 0;
}

export type Restored = "added" | "replaced" | "kept";

/** Writes a saved item, unless the table holds one that is not plainly an earlier state of it. */
export function restore(table: Table, saved: RawItem, now: number): Promise<Restored> {
  const item = plain(saved);
  const Item = resumed(saved, now);
  const Key = marshall({ pk: item.pk, sk: item.sk });
  const lookUp = { TableName: table.name, Key, ConsistentRead: true };
  const write = (condition: Partial<PutItemCommandInput>): Promise<unknown> =>
    unlessFailed(table.raw.send(new PutItemCommand({ TableName: table.name, Item, ...condition })));
  return untilSaved<Restored>(table, item, async () => {
    if (await write({ ConditionExpression: "attribute_not_exists(pk)" })) return "added";
    const found = await table.raw.send(new GetItemCommand(lookUp));
    if (!found.Item) return LOST;
    const held = plain(found.Item);
    if (orUnreadable(() => follows(item, held)) !== true) return "kept";
    const isUnchanged = {
      ConditionExpression: "#version = :version AND #format = :format",
      ExpressionAttributeNames: { "#version": "version", "#format": "format" },
      ExpressionAttributeValues: marshall({ ":version": held.version, ":format": held.format }),
    };
    return (await write(isUnchanged)) ? "replaced" : LOST;
  });
}

/** Versions alone cannot tell, once two copies have parted. */
function follows(later: Item, earlier: Item): boolean {
  const kind = listedAt(later)?.kind;
  const isNewer = Number(later.version) > Number(earlier.version);
  return isNewer && !!kind?.follows?.(kind.decode(later), kind.decode(earlier));
}

/** An item at rest goes back as it was. Any other is left to the sweep: the stream is for players. */
function resumed(saved: RawItem, now: number): RawItem {
  const item = plain(saved);
  const kind = listedAt(item)?.kind;
  const changes = orUnreadable(() => kind?.resume?.(kind.decode(item), item));
  if (!changes || changes instanceof UnreadableItem) return saved;
  const { [WAKE]: _wake, holder: _holder, leasedUntil: _until, ...rest } = saved;
  return {
    ...rest,
    ...marshall({ ...changes, ...dueAttributes(item, { queue: "owed", at: now }) }),
  };
}

/** A number of any size is read, if not exactly: an item that is not ours still has to be copied. */
function plain(raw: RawItem): Item {
  return unmarshall(raw, { wrapNumbers: Number }) as Item;
}
