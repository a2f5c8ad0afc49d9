import { remove, type Table } from "../../store/database.ts";
import { change } from "../../store/items.ts";
import type { Act } from "../../system/act.ts";
import { isRefused } from "../../system/refusal.ts";
import { withoutOrganiser } from "../model/calendar.ts";
import { forget, withdraw } from "../model/entrants.ts";
import { playerCalendarKind, readEntries, serverCalendarKind } from "./calendars.ts";
import { changeEvent, readEvent } from "./events.ts";

/** Takes a player out of every event that names them. A row goes last, so a second try goes on. */
export async function leaveAllEvents(table: Table, user: string, { at }: Act): Promise<void> {
  for (const entry of await readEntries(table, user)) {
    const stored = await readEvent(table, entry.event);
    if (stored) {
      await changeEvent(table, stored, { at }, (event) => {
        const left = withdraw(event, user, "left", { at });
        return forget(isRefused(left) ? event : left, user);
      });
    }
    await change(table, serverCalendarKind.at(entry.server), (one) => withoutOrganiser(one, user));
    await remove(table, entry.key);
  }
  await remove(table, playerCalendarKind.at(user).key);
}
