/** What leads to events: a server's calendar, a player's, and a row for each that names a player. */

import { playerKey, readRows, rowKey } from "../../player/kinds/players.ts";
import { type Key, type Table, update } from "../../store/database.ts";
import type { Document } from "../../store/documents.ts";
import { NOT_NEWER } from "../../store/format.ts";
import { putRow, ROW_FORMAT } from "../../store/rows.ts";
import { type Calendar, calendarSchema } from "../model/calendar.ts";
import type { Event } from "../model/event.ts";

export function calendarAt({ pk }: Pick<Key, "pk">): Document<Calendar> {
  return { key: { pk, sk: "calendar" }, schema: calendarSchema, blank: { claims: [], latest: [] } };
}

export function serverCalendar(server: string): Document<Calendar> {
  return calendarAt({ pk: `server#${server}` });
}

export function playerCalendar(user: string): Document<Calendar> {
  return calendarAt(playerKey(user));
}

export interface EventRow {
  readonly key: Key;
  readonly event: string;
  readonly server: string;
  readonly won: boolean;
}

function entryKey(user: string, { id, place }: Event): Key {
  return rowKey(user, `entry#${id}#${place.server}`);
}

export function addEntry(table: Table, user: string, event: Event): Promise<void> {
  return putRow(table, entryKey(user, event));
}

/** It makes no row, so it cannot bring back a player who has deleted their data. */
export async function markWon(table: Table, user: string, event: Event): Promise<void> {
  const change = { set: { won: true }, only: NOT_NEWER, values: { format: ROW_FORMAT } };
  await update(table, entryKey(user, event), change);
}

/** Every event that a player has joined or held. */
export async function readEntries(table: Table, user: string): Promise<EventRow[]> {
  const entries: EventRow[] = [];
  for await (const { pk, sk, won } of readRows(table, user, "entry")) {
    const [, event = "", server = ""] = sk.split("#");
    entries.push({ key: { pk, sk }, event, server, won: won === true });
  }
  return entries;
}
