/** Reads and writes across the events of one series. */

import { playerKind } from "../../player/kinds/players.ts";
import { change, create, read, readVersioned } from "../../store/items.ts";
import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import { EVENT_LIMITS } from "../../system/limits.ts";
import { idsIn, type Limit, withLatest } from "../model/calendar.ts";
import { type Event, isOver, isUser, type Member, usersAmong } from "../model/event.ts";
import {
  comesBack,
  copiedUsers,
  type EventInSeries,
  keepsItsPlace,
  type StopReason,
  sequelOf,
  winnersOf,
  withNext,
  withWinners,
} from "../model/series.ts";
import { entryKind, playerCalendarKind, serverCalendarKind } from "./calendars.ts";
import { claimPlace } from "./claims.ts";
import { leaveAllEvents } from "./erasure.ts";
import {
  changeEvent,
  createEvent,
  findEventOrFreeId,
  readEvents,
  type StoredEvent,
} from "./events.ts";

/** Those of its series that are open or recent, as they are now. */
async function readSeries({ table }: Service, { place, series }: Event): Promise<StoredEvent[]> {
  if (!series) return [];
  const calendar = await read(table, serverCalendarKind.at(place.server));
  return (await readEvents(table, idsIn(calendar))).flatMap((stored) =>
    stored instanceof Error || stored?.event.series?.first.id !== series.first.id ? [] : stored,
  );
}

/** Stops it from any of its events, since a later one may have opened meanwhile. */
export async function stopSeries(
  service: Service,
  event: Event,
  reason: StopReason,
  act: Act,
): Promise<void> {
  for (;;) {
    const latest = (await readSeries(service, event)).find((one) => comesBack(one.event));
    if (!latest) return;
    await changeEvent(service.table, latest, { at: act.at }, (one) =>
      withNext(one, { kind: "stopped", reason }),
    );
  }
}

/**
 * Gives the event after this one, and makes it unless it is there already. Its id follows from this
 * one's, so there can be no second. Undefined while the server has no room.
 */
export async function ensureSequel(
  service: Service,
  event: EventInSeries,
  act: Act,
): Promise<Event | undefined> {
  const { table } = service;
  const idSource = `after ${event.id}`;
  for (;;) {
    const found = await findEventOrFreeId(table, idSource);
    if (typeof found !== "string") return found;
    if (!(await takePlace(service, event, found, act))) return undefined;
    const sequel = sequelOf(event, { id: found, idSource }, act);
    await createEvent(table, withWinners(sequel, await latestWinners(service, event)), act.at);
  }
}

/** A sequel takes over the place of an event that has ended. */
async function takePlace(service: Service, before: Event, id: string, act: Act): Promise<boolean> {
  const limit: Limit<"server-events"> = (others) =>
    !isOver(before) && others.length >= EVENT_LIMITS.inServer && "server-events";
  const claim = { id, at: act.at, organiser: usersAmong([before.organiser])[0] };
  const calendar = serverCalendarKind.at(before.place.server);
  return !(await claimPlace(service, calendar, claim, { limit, holds: keepsItsPlace }));
}

/** Events of a series overlap, so the last to be won may not be the last to have begun. */
async function latestWinners(service: Service, event: Event): Promise<Member[]> {
  const endOf = ({ stage }: Event): number => (stage.kind === "over" ? stage.at : 0);
  const events = [event, ...(await readSeries(service, event)).map((stored) => stored.event)];
  const byEnd = events.sort((one, other) => endOf(one) - endOf(other));
  return byEnd.map(winnersOf).findLast((winners) => winners.length > 0) ?? [];
}

/** Puts an event's winners on the card of its series that is open for entries, if one is. */
export async function passOnWinners(service: Service, event: Event, act: Act): Promise<void> {
  for (const stored of await readSeries(service, event)) {
    if (stored.event.stage.kind !== "joining") continue;
    await changeEvent(service.table, stored, act, (open) => withWinners(open, winnersOf(event)));
  }
}

/**
 * Lets a deletion find the names that the worker has copied into an event. One that began
 * meanwhile may have passed the event by, so then the name is taken out here.
 */
export async function linkNames({ table }: Service, event: Event, act: Act): Promise<void> {
  const { id, organiser, place } = event;
  for (const user of copiedUsers(event)) {
    await create(table, entryKind.at(user, id, place.server), {});
    if (isUser(organiser, user)) {
      await change(table, playerCalendarKind.at(user), (calendar) => withLatest(calendar, id));
    }
    const { value, version } = await readVersioned(table, playerKind.at(user));
    if (version === 0 || value.erasing) await leaveAllEvents(table, user, act);
  }
}
