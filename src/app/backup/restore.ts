/** Puts saved items back into a table, which may hold others and be in use. */

import { PutItemCommand, type PutItemCommandInput } from "@aws-sdk/client-dynamodb";
import { marshall } from "@aws-sdk/util-dynamodb";
import { type Item, unlessFailed } from "../../store/database.ts";
import { dueAttributes } from "../../store/due.ts";
import { orUnreadable, UnreadableItem } from "../../store/format.ts";
import { LOST, untilSaved } from "../../store/items.ts";
import { WAKE } from "../../store/table.ts";
import { listedAt } from "../kinds.ts";
import { type Importing, mend } from "./mending.ts";
import { getRaw, keyIn, plain, type RawItem, withAttributes } from "./raw.ts";

/** An import writes one wave after another. */
export const WAVES = [0, 1, 2, 3] as const;

export function waveOf(saved: RawItem): number {
  const item = plain(saved);
  return listedAt(item)?.kind.wave?.(item) ?? 0;
}

export type Restored = "added" | "replaced" | "kept";

/** Writes a saved item, unless the table holds one that is not plainly an earlier state of it. */
export function restore(importing: Importing, saved: RawItem): Promise<Restored> {
  const { table, now } = importing;
  const key = keyIn(saved);
  return untilSaved<Restored>(table, key, async () => {
    const found = await getRaw(table, key);
    const held = found && plain(found);
    if (held && orUnreadable(() => follows(plain(saved), held)) !== true) return "kept";
    const Item = resumed(await mend(importing, saved), now);
    const write = new PutItemCommand({ TableName: table.name, Item, ...stillIs(held) });
    if (!(await unlessFailed(table.raw.send(write)))) return LOST;
    return held ? "replaced" : "added";
  });
}

function stillIs(held: Item | undefined): Partial<PutItemCommandInput> {
  if (!held) return { ConditionExpression: "attribute_not_exists(pk)" };
  return {
    ConditionExpression: "#version = :version AND #format = :format",
    ExpressionAttributeNames: { "#version": "version", "#format": "format" },
    ExpressionAttributeValues: marshall({ ":version": held.version, ":format": held.format }),
  };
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
  const idle = { [WAKE]: undefined, holder: undefined, leasedUntil: undefined };
  const due = dueAttributes(item, { queue: "owed", at: now });
  return withAttributes(saved, { ...changes, ...idle, ...due });
}
