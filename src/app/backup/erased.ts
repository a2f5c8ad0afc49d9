/** Takes those who have deleted their data out of a copy that was made before they did. */

import { addEntry } from "../../event/kinds/calendars.ts";
import { eventKind } from "../../event/kinds/events.ts";
import { matchKind } from "../../match/kinds/matches.ts";
import { addTrace } from "../../match/kinds/traces.ts";
import { erasureKind, erasureOf } from "../../player/kinds/erasures.ts";
import { startErasure } from "../../player/kinds/players.ts";
import type { Table } from "../../store/database.ts";
import { attributesOf } from "../../store/items.ts";
import { ownerOf } from "../../store/kind.ts";
import { listedAt } from "../kinds.ts";
import { isOfKind, keyIn, queryRaw, type RawItem, savedAs, withAttributes } from "./raw.ts";

/** By sort key, the time of each deletion that a copy has taken in. */
export type Erasures = ReadonlyMap<string, number>;
/** By sort key, the record of each deletion that it has not. */
export type Erased = ReadonlyMap<string, RawItem>;

const { pk: ERASURES } = erasureKind.at("").key;
/** Only digests are kept, so the users are found among whatever looks like a Discord id. */
const IDS = /\d{15,20}/g;

/** Adds nothing for an item of another kind. */
export function addErasure(erasures: Map<string, number>, saved: RawItem): void {
  const erasure = savedAs(erasureKind, saved);
  if (erasure) erasures.set(keyIn(saved).sk, erasure.at);
}

export async function readErasures(table: Table): Promise<Erasures> {
  const erasures = new Map<string, number>();
  for await (const item of queryRaw(table, ERASURES)) addErasure(erasures, item);
  return erasures;
}

/** A copy that knows of someone's latest deletion holds only what they have done since. */
export async function erasedSince(table: Table, known: Erasures): Promise<Erased> {
  const erased = new Map<string, RawItem>();
  for await (const item of queryRaw(table, ERASURES)) {
    const { sk } = keyIn(item);
    if ((savedAs(erasureKind, item)?.at ?? 0) > (known.get(sk) ?? 0)) erased.set(sk, item);
  }
  return erased;
}

/** Undefined if the whole item goes. */
export function withoutErased(saved: RawItem, erased: Erased, now: number): RawItem | undefined {
  return erasedIn(saved, erased).reduce<RawItem | undefined>(
    (item, user) => item && withoutUser(item, user, now),
    saved,
  );
}

/** A deletion that began during an import may have passed by items that were then written. */
export async function eraseAgain(
  table: Table,
  imported: AsyncIterable<{ readonly item: RawItem }>,
  erased: Erased,
): Promise<void> {
  const users = new Set<string>();
  for await (const { item } of imported) {
    for (const user of erasedIn(item, erased)) {
      users.add(user);
      // It may have taken the row that led to this item.
      const event = savedAs(eventKind, item)?.event;
      if (event) await addEntry(table, user, event);
      if (isOfKind(matchKind, item)) await addTrace(table, user, ownerOf(keyIn(item)));
    }
  }
  for (const user of users) await startErasure(table, user);
}

function erasedIn(saved: RawItem, erased: Erased): string[] {
  if (erased.size === 0) return [];
  const ids = [...new Set(JSON.stringify(saved).match(IDS))];
  return ids.filter((id) => erased.has(erasureOf(id).key.sk));
}

function withoutUser(saved: RawItem, user: string, now: number): RawItem | undefined {
  const key = keyIn(saved);
  const kind = listedAt(key)?.kind;
  // A head-to-head has the opponent in its key.
  const isInKey = `${key.pk}#${key.sk}`.split("#").includes(user);
  if (isInKey && (!kind || kind.names === "its owner")) return undefined;
  if (!kind?.without) return saved;
  const value = savedAs(kind, saved);
  const left = value && kind.without(value, user, { at: now });
  if (!left) return undefined;
  return left === value ? saved : withAttributes(saved, attributesOf({ kind, key }, left));
}
