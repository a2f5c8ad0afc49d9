import type { Table } from "../../store/database.ts";
import { change } from "../../store/items.ts";
import type { Act } from "../../system/act.ts";
import { isRefused } from "../../system/refusal.ts";
import { withoutOrganiser } from "../model/calendar.ts";
import { isPlaying, withdraw } from "../model/entrants.ts";
import { type Event, isUser } from "../model/event.ts";
import { cancel } from "../model/life.ts";
import { keepsItsPlace } from "../model/series.ts";
import { readEntries, serverCalendarKind } from "./calendars.ts";
import { changeEvent, readEvents } from "./events.ts";

/** Takes a banned player out of a server's events, as an entrant and as their organiser. */
export async function leaveServersEvents(
  table: Table,
  { user, server }: { user: string; server: string },
  act: Act,
): Promise<void> {
  const entries = await readEntries(table, user);
  const ids = entries.flatMap((entry) => (entry.server === server ? entry.event : []));
  for (const stored of await readEvents(table, ids)) {
    if (!stored || stored instanceof Error) continue;
    await changeEvent(table, stored, act, (event) =>
      unheld(unentered(event, user, act), user, act),
    );
  }
  await change(table, serverCalendarKind.at(server), (known) => withoutOrganiser(known, user));
}

function unentered(event: Event, user: string, act: Act): Event {
  // Before the start, "removed" would keep them out of it even once the ban is lifted.
  const status = event.stage.kind === "playing" ? "removed" : "left";
  const left = isPlaying(event, user) ? withdraw(event, user, status, act) : event;
  return isRefused(left) ? event : left;
}

/** Its card reads as after a deletion, so it tells nobody of the ban. Entrants keep their event. */
function unheld(event: Event, user: string, act: Act): Event {
  if (!isUser(event.organiser, user) || !keepsItsPlace(event)) return event;
  const left: Event = { ...event, organiser: { kind: "departed" } };
  return event.stage.kind === "joining" && event.entrants.length === 0 ? cancel(left, act) : left;
}
