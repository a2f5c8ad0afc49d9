import * as z from "zod/mini";
import { type Key, query, type Table } from "../../store/database.ts";
import { orUnreadable, UnreadableItem } from "../../store/format.ts";
import { defineKind, idsOf, itemsOf, jsonData } from "../../store/kind.ts";
import { MINUTE } from "../../system/time.ts";

/** By then a post has been made, or never will be. */
export const TIME_TO_POST = 2 * MINUTE;

const shareSchema = z.object({
  /** Each press that was allowed to post it. The message is null until Discord has named it. */
  tries: z.array(z.object({ act: z.string(), at: z.number(), message: z.nullable(z.string()) })),
});

export type Share = z.infer<typeof shareSchema>;

/** `share#CHANNEL#DIGEST`: a post that names the player. It is written first, so none is unrecorded. */
export const shareKind = defineKind({
  owner: "player",
  name: "share",
  names: "its owner",
  shape: jsonData(shareSchema),
  blank: (): Share => ({ tries: [] }),
});

interface StoredShare extends Share {
  readonly key: Key;
  readonly channel: string;
}

/** One that cannot be read leads to no message. */
export async function* readShares(table: Table, user: string): AsyncGenerator<StoredShare> {
  for await (const item of query(table, { ...itemsOf(shareKind, user), pageSize: 100 })) {
    const share = orUnreadable(() => shareKind.decode(item));
    const [channel = ""] = idsOf(item);
    const tries = share instanceof UnreadableItem ? [] : share.tries;
    yield { key: { pk: item.pk, sk: item.sk }, channel, tries };
  }
}
