/** What leads to events: a server's calendar, a player's, and a row for each that names a player. */

import { type Key, query, type Table, update } from "../../store/database.ts";
import { NOT_NEWER } from "../../store/format.ts";
import { putRow } from "../../store/items.ts";
import { defineKind, idsOf, itemsOf, jsonData, ROW } from "../../store/kind.ts";
import { type Calendar, calendarSchema, idsIn, withoutOrganiser } from "../model/calendar.ts";
import type { Event } from "../model/event.ts";

const calendars = {
  name: "calendar",
  shape: jsonData(calendarSchema),
  blank: (): Calendar => ({ claims: [], latest: [] }),
  follows: (later: Calendar, earlier: Calendar) => idsIn(later).includes(earlier.latest[0] ?? ""),
};

/** It names the organisers of open events. */
export const serverCalendarKind = defineKind({
  ...calendars,
  owner: "server",
  names: "players",
  without: withoutOrganiser,
});

export const playerCalendarKind = defineKind({ ...calendars, owner: "player", names: "its owner" });

/** `entry#EVENT#SERVER`: an event that names the player, and whether they won it. */
export const entryKind = defineKind({
  owner: "player",
  name: "entry",
  names: "its owner",
  shape: ROW,
});

export interface EntryRow {
  readonly key: Key;
  readonly event: string;
  readonly server: string;
  readonly won: boolean;
}

export function addEntry(table: Table, user: string, { id, place }: Event): Promise<void> {
  return putRow(table, entryKind.at(user, id, place.server));
}

/** It makes no row, so it cannot bring back a player who has deleted their data. */
export async function markWon(table: Table, user: string, { id, place }: Event): Promise<void> {
  const won = { set: { won: true }, only: NOT_NEWER, values: { format: ROW.format } };
  await update(table, entryKind.at(user, id, place.server).key, won);
}

/** Every event that a player has joined or held. */
export async function readEntries(table: Table, user: string): Promise<EntryRow[]> {
  const entries: EntryRow[] = [];
  for await (const { pk, sk, won } of query(table, itemsOf(entryKind, user))) {
    const [event = "", server = ""] = idsOf({ pk, sk });
    entries.push({ key: { pk, sk }, event, server, won: won === true });
  }
  return entries;
}
