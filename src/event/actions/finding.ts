import { isMatchId } from "../../match/model/id.ts";
import { pairingEventOf } from "../../match/model/in-event.ts";
import type { Match } from "../../match/model/match.ts";
import { type Document, readDocument } from "../../store/documents.ts";
import { UnreadableItem } from "../../store/format.ts";
import type { Service } from "../../store/service.ts";
import { type Refused, refuse } from "../../system/refusal.ts";
import { playerCalendar, readEntries, serverCalendar } from "../kinds/calendars.ts";
import { readEvents, type StoredEvent } from "../kinds/events.ts";
import { type Asker, maySee } from "../model/access.ts";
import { type Calendar, idsIn } from "../model/calendar.ts";
import { type Event, isOver, isUser } from "../model/event.ts";

/** One that the asker may not see is refused in the same words as one that does not exist. */
export async function findEvent(
  { table, telemetry }: Service,
  id: string,
  asker: Asker,
): Promise<StoredEvent | Refused<"no-such-event">> {
  const [stored] = isMatchId(id) ? await readEvents(table, [id]) : [];
  if (stored instanceof UnreadableItem) {
    // Its channel cannot be read, so only those who joined or held it are told that it is there.
    if ((await readEntries(table, asker.user)).some(({ event }) => event === id)) throw stored;
    telemetry.failure("An item is unreadable", stored);
    return refuse("no-such-event");
  }
  return stored && maySee(stored.event, asker) ? stored : refuse("no-such-event");
}

/** Ids that lead nowhere are left out, and damaged events are reported. */
async function readListedEvents(
  { table, telemetry }: Service,
  ids: readonly string[],
): Promise<StoredEvent[]> {
  return (await readEvents(table, [...new Set(ids)])).flatMap((stored) => {
    if (!(stored instanceof UnreadableItem)) return stored ?? [];
    telemetry.failure("An item is unreadable", stored);
    return [];
  });
}

/** The open ones come first, and among each the newest. */
async function eventsIn(
  service: Service,
  calendars: readonly Document<Calendar>[],
): Promise<StoredEvent[]> {
  const read = await Promise.all(calendars.map((one) => readDocument(service.table, one)));
  const ids = read.flatMap(({ value }) => idsIn(value));
  const endOf = ({ event: { stage } }: StoredEvent): number =>
    stage.kind === "over" ? stage.at : Number.MAX_SAFE_INTEGER;
  return (await readListedEvents(service, ids)).sort((a, b) => endOf(b) - endOf(a));
}

/** The latest that the asker may see: their own, and those of the server where they are. */
export async function visibleEvents(
  service: Service,
  asker: Asker,
  server: string | undefined,
): Promise<StoredEvent[]> {
  const calendars = [...(server ? [serverCalendar(server)] : []), playerCalendar(asker.user)];
  return (await eventsIn(service, calendars)).filter(({ event }) => maySee(event, asker));
}

/** Those of a lobby's channel, which the asker may not be in. */
export async function openEventsIn(
  service: Service,
  { server, channel }: { server: string | undefined; channel: string },
  asker: Asker,
): Promise<Event[]> {
  const found = server ? await eventsIn(service, [serverCalendar(server)]) : [];
  return found
    .map(({ event }) => event)
    .filter((event) => event.place.channel === channel && !isOver(event) && maySee(event, asker));
}

/** Whether a game is open to the asker through its event. */
export async function isFollowed(service: Service, match: Match, asker: Asker): Promise<boolean> {
  const id = pairingEventOf(match);
  if (!id) return false;
  return (await readListedEvents(service, [id])).some(({ event }) => maySee(event, asker));
}

export async function countEventsWon({ table }: Service, user: string): Promise<number> {
  return (await readEntries(table, user)).filter(({ won }) => won).length;
}

/** What each event that names a user holds of them. Their games are in their history. */
export async function ownEntries(service: Service, user: string): Promise<object[]> {
  const entries = await readEntries(service.table, user);
  const found = await readListedEvents(
    service,
    entries.map(({ event }) => event),
  );
  return entries.map(({ event: id, server, won }) => {
    const event = found.find((stored) => stored.event.id === id)?.event;
    if (!event) return { id, server, won };
    const own = event.entrants.find(({ who }) => isUser(who, user));
    const held = isUser(event.organiser, user);
    const entrant = own && { ...own.who, status: own.status };
    return {
      id,
      server,
      name: event.name,
      held,
      entrant,
      barred: event.barred.includes(user),
      won,
    };
  });
}
