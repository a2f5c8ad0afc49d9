import { remove } from "../../store/database.ts";
import { changeDocument } from "../../store/documents.ts";
import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import { isRefused } from "../../system/refusal.ts";
import { playerCalendar, readEntries, serverCalendar } from "../kinds/calendars.ts";
import { changeEvent, readEvent } from "../kinds/events.ts";
import { withoutOrganiser } from "../model/calendar.ts";
import { forget, withdraw } from "../model/entrants.ts";

/** Takes a player out of every event that names them. A row goes last, so a second try goes on. */
export async function forgetEvents({ table }: Service, user: string, { at }: Act): Promise<void> {
  for (const entry of await readEntries(table, user)) {
    const stored = await readEvent(table, entry.event);
    if (stored) {
      await changeEvent(table, stored, { at }, (event) => {
        const left = withdraw(event, user, "left", { at });
        return forget(isRefused(left) ? event : left, user);
      });
    }
    await changeDocument(table, serverCalendar(entry.server), (one) => withoutOrganiser(one, user));
    await remove(table, entry.key);
  }
  await remove(table, playerCalendar(user).key);
}
