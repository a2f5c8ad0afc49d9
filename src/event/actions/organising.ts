import { checkAdmission } from "../../match/actions/admission.ts";
import { matchIdFrom } from "../../match/model/id.ts";
import { changeDocument } from "../../store/documents.ts";
import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import { playerCalendar, serverCalendar } from "../kinds/calendars.ts";
import { claimPlace, writeUnlessErasing } from "../kinds/claims.ts";
import {
  beginEvent,
  changeEvent,
  createEvent,
  readEvent,
  type StoredEvent,
} from "../kinds/events.ts";
import { type Asker, mayRun } from "../model/access.ts";
import { serverLimit, withLatest } from "../model/calendar.ts";
import { type Event, isOver } from "../model/event.ts";
import { cancel, type EventSetup, newEvent } from "../model/life.ts";

type HoldingRefusal = "server-events" | "organiser-events" | "erasing" | "not-served";

/**
 * Gives the event that `seed` leads to, and makes it unless it is there already. An id is passed over
 * if it is another seed's, or its event is over: so many can ask to run one again, and get one.
 */
export async function holdEvent(
  service: Service,
  { seed, setup, by }: { seed: string; setup: EventSetup; by: Asker },
  act: Required<Act>,
): Promise<Event | Refused<HoldingRefusal>> {
  const unserved = await checkAdmission(service, by.user, setup.place.server);
  if (unserved) return unserved;
  for (let taken = 0; ; ) {
    const id = matchIdFrom(seed, taken);
    const found = (await readEvent(service.table, id))?.event;
    if (found?.seed === seed && (!isOver(found) || seed === act.id)) return found;
    if (found) taken++;
    else {
      const event = newEvent({ id, seed }, setup, act);
      const isMade = await make(service, event, by, act);
      if (isMade) return isRefused(isMade) ? isMade : event;
    }
  }
}

/** False if someone else took the id first. */
function make(
  service: Service,
  event: Event,
  { user, manages }: Asker,
  act: Act,
): Promise<boolean | Refused<HoldingRefusal>> {
  const { table } = service;
  const { id, place } = event;
  const claim = { id, at: act.at, organiser: user };
  const limit = serverLimit(user, manages(place.server));
  return writeUnlessErasing(service, { user, event }, act, async () => {
    const rule = { limit, holds: (one: Event): boolean => !isOver(one) };
    const full = await claimPlace(service, serverCalendar(place.server), claim, rule);
    if (full) return full;
    await changeDocument(table, playerCalendar(user), (calendar) => withLatest(calendar, id));
    return createEvent(table, event, act.at);
  });
}

export async function startEvent(
  service: Service,
  stored: StoredEvent,
  by: Asker,
  act: Required<Act>,
): Promise<
  | StoredEvent
  | Refused<"not-organiser" | "event-over" | "event-begun" | "event-too-few" | "not-served">
> {
  const { event } = stored;
  if (!mayRun(event, by)) return refuse("not-organiser");
  if (event.acts.includes(act.id)) return stored;
  if (isOver(event)) return refuse("event-over");
  if (event.stage.kind === "playing") return refuse("event-begun");
  if (event.entrants.length < 2) return refuse("event-too-few");
  const unserved = await checkAdmission(service, by.user, event.place.server);
  if (unserved) return unserved;
  const begun = await beginEvent(service, stored, act);
  return isOver(begun.event) ? refuse("event-over") : begun;
}

export async function cancelEvent(
  { table }: Service,
  stored: StoredEvent,
  by: Asker,
  act: Act,
): Promise<StoredEvent | Refused<"not-organiser" | "event-over">> {
  if (!mayRun(stored.event, by)) return refuse("not-organiser");
  return changeEvent(table, stored, act, (event) => cancel(event, act));
}

/** Notes which message is the card, so that the worker can keep it true. */
export function keepEventCard(
  { table }: Service,
  stored: StoredEvent,
  card: string,
  at: number,
): Promise<StoredEvent> {
  return changeEvent(table, stored, { at }, (event) => (event.card ? event : { ...event, card }));
}
