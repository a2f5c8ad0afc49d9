import { withoutOrganiser } from "../../event/calendar.ts";
import { forget, withdraw } from "../../event/entrants.ts";
import type { Act } from "../../match/match.ts";
import { playerCalendar, readEntries, serverCalendar } from "../../store/calendars.ts";
import { remove } from "../../store/database.ts";
import { changeDocument } from "../../store/documents.ts";
import { changeEvent, readEvent } from "../../store/events.ts";
import { isRefused } from "../../system/refusal.ts";
import type { Service } from "../service.ts";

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
