import { type Leaver, orLeaveOver } from "../../player/kinds/leftovers.ts";
import { type Key, remove, type Table } from "../../store/database.ts";
import { change } from "../../store/items.ts";
import { ownerOf } from "../../store/kind.ts";
import type { Act } from "../../system/act.ts";
import { isRefused } from "../../system/refusal.ts";
import { withoutOrganiser } from "../model/calendar.ts";
import { forget, withdraw } from "../model/entrants.ts";
import { playerCalendarKind, readEntries, serverCalendarKind } from "./calendars.ts";
import { changeEvent, eventKey, readEvent } from "./events.ts";

/** Takes a player out of every event that names them. A row goes last, so a second try goes on. */
export async function leaveAllEvents(table: Table, user: string, { at }: Act): Promise<void> {
  const leaver = { user, at };
  for (const { key, event, server } of await readEntries(table, user)) {
    const calendar = serverCalendarKind.at(server).key;
    await orLeaveOver(table, leaver, forgetInEvent(table, eventKey(event), leaver));
    await orLeaveOver(table, leaver, forgetInCalendar(table, calendar, leaver));
    await remove(table, key);
  }
  await remove(table, playerCalendarKind.at(user).key);
}

export async function forgetInEvent(table: Table, key: Key, { user, at }: Leaver): Promise<void> {
  const stored = await readEvent(table, ownerOf(key));
  if (!stored) return;
  await changeEvent(table, stored, { at }, (event) => {
    const left = withdraw(event, user, "left", { at });
    return forget(isRefused(left) ? event : left, user);
  });
}

export async function forgetInCalendar(table: Table, key: Key, { user }: Leaver): Promise<void> {
  await change(table, serverCalendarKind.at(ownerOf(key)), (one) => withoutOrganiser(one, user));
}
