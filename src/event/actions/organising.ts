import { isDeepStrictEqual } from "node:util";
import { type AdmissionRefusal, admit } from "../../match/actions/admission.ts";
import type { Caller } from "../../player/request.ts";
import { barByBan, isOrganiser, isServed, mayOrganise } from "../../server/actions.ts";
import { change } from "../../store/items.ts";
import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import { playerCalendarKind, serverCalendarKind } from "../kinds/calendars.ts";
import { claimPlace, writeUnlessErasing } from "../kinds/claims.ts";
import {
  beginEvent,
  changeEvent,
  createEvent,
  findEventOrFreeId,
  type StoredEvent,
} from "../kinds/events.ts";
import { askerOf, changeSeenEvent, findEvent } from "../kinds/finding.ts";
import { stopSeries } from "../kinds/series.ts";
import { barToRunning, mayRun, type RunningRefusal } from "../model/access.ts";
import { serverLimit, withLatest } from "../model/calendar.ts";
import { type Event, isOver, type Repeat } from "../model/event.ts";
import { callOff, cancel, type Edit, type EventSetup, edit, newEvent } from "../model/life.ts";
import { keepsItsPlace, startSeries, withNext } from "../model/series.ts";

type HoldingRefusal =
  | "server-events"
  | "organiser-events"
  | "organisers-only"
  | "series-organisers"
  | "erasing"
  | AdmissionRefusal;

/**
 * Gives the event that `idSource` leads to, and makes it unless it is there already. An id is passed over
 * if it is another source's, or its event is over: so many can ask to run one again, and get one.
 */
export async function holdEvent(
  caller: Caller,
  idSource: string,
  setup: Omit<EventSetup, "organiser" | "series">,
  repeat?: Repeat,
): Promise<Event | Refused<HoldingRefusal>> {
  const { table, person, act, isOperator: isByOperator } = caller;
  const unserved = await admit(caller);
  if (unserved) return unserved;
  if (!(await mayOrganise(caller))) return refuse("organisers-only");
  if (repeat && !(await isOrganiser(caller))) return refuse("series-organisers");
  for (;;) {
    const found = await findEventOrFreeId(
      table,
      idSource,
      (one) => !isOver(one) || idSource === act.id,
    );
    if (typeof found !== "string") return found;
    const single = newEvent({ id: found, idSource }, { ...setup, organiser: person }, act);
    const event = repeat ? startSeries(single, { repeat, isByOperator }, act) : single;
    const isMade = await make(caller, event);
    if (isMade) return isRefused(isMade) ? isMade : event;
  }
}

/** False if someone else took the id first. */
function make(caller: Caller, event: Event): Promise<boolean | Refused<HoldingRefusal>> {
  const { table, act } = caller;
  const { user, manages } = askerOf(caller);
  const { id, place } = event;
  const claim = { id, at: act.at, organiser: user };
  const limit = serverLimit(user, manages(place.server));
  return writeUnlessErasing(caller, { user, event }, act, async () => {
    const rule = { limit, holds: keepsItsPlace };
    const full = await claimPlace(caller, serverCalendarKind.at(place.server), claim, rule);
    if (full) return full;
    await change(table, playerCalendarKind.at(user), (calendar) => withLatest(calendar, id));
    return createEvent(table, event, act.at);
  });
}

type StartRefusal =
  "not-organiser" | "event-over" | "event-begun" | "event-too-few" | AdmissionRefusal;

export async function startEvent(
  caller: Caller,
  id: string,
): Promise<Event | Refused<StartRefusal | "no-such-event">> {
  const { act } = caller;
  const stored = await findEvent(caller, id);
  if (isRefused(stored)) return stored;
  const { event } = stored;
  if (!mayRun(event, askerOf(caller))) return refuse("not-organiser");
  if (event.acts.includes(act.id)) return event;
  if (isOver(event)) return refuse("event-over");
  if (event.stage.kind === "playing") return refuse("event-begun");
  if (event.entrants.length < 2) return refuse("event-too-few");
  const unserved = await admit(caller, event.place.server);
  if (unserved) return unserved;
  const begun = await beginEvent(caller, stored, act);
  return isOver(begun.event) ? refuse("event-over") : begun.event;
}

/** At its time. The operator may since have closed its server, and then it is called off. */
export async function startOnTime(
  service: Service,
  stored: StoredEvent,
  act: Act,
): Promise<StoredEvent> {
  if (await isServed(service, stored.event.place.server)) return beginEvent(service, stored, act);
  return changeEvent(service.table, stored, act, (event) => callOff(event, "not-served", act));
}

/** A change that only an organiser or a manager makes. One who is banned there runs nothing. */
export async function runEvent<Code extends string>(
  caller: Caller,
  id: string,
  decide: (event: Event) => Event | Refused<Code>,
): Promise<Event | Refused<Code | "no-such-event" | "banned">> {
  const stored = await findEvent(caller, id);
  if (isRefused(stored)) return stored;
  return (await barByBan(caller, stored.event.place.server)) ?? changeSeenEvent(caller, id, decide);
}

export function barToCancelling(caller: Caller, event: Event): Refused<RunningRefusal> | undefined {
  return barToRunning(event, askerOf(caller));
}

export function cancelEvent(
  caller: Caller,
  id: string,
): Promise<Event | Refused<RunningRefusal | "no-such-event" | "banned">> {
  return runEvent(
    caller,
    id,
    (event) => barToCancelling(caller, event) ?? cancel(event, caller.act),
  );
}

/** Its events that are open go on, unless it `cancels` this one too. */
export async function endSeries(
  caller: Caller,
  id: string,
  { cancels }: { cancels: boolean },
): Promise<Event | Refused<RunningRefusal | "no-such-event" | "banned">> {
  const { act } = caller;
  const event = await runEvent(caller, id, (one): Event | Refused<RunningRefusal> => {
    if (!mayRun(one, askerOf(caller))) return refuse("not-organiser");
    const last = withNext(one, { kind: "stopped", reason: "cancelled" });
    return cancels && !isOver(one) ? (barToCancelling(caller, one) ?? cancel(last, act)) : last;
  });
  if (!isRefused(event)) await stopSeries(caller, event, "cancelled", act);
  return event;
}

type EditRefusal = "not-organiser" | "event-over" | "event-begun";

export function editEvent(
  caller: Caller,
  id: string,
  changes: Edit,
): Promise<Event | Refused<EditRefusal | "no-such-event" | "banned">> {
  return runEvent<EditRefusal>(caller, id, (event) =>
    mayRun(event, askerOf(caller)) ? edit(event, changes, caller.act) : refuse("not-organiser"),
  );
}

/** Notes which message here is the card, and what the bot lacks, so that the worker can keep it true. */
export async function keepEventCard(caller: Caller, id: string, card: string): Promise<void> {
  // Without its id, so that the act itself can still change the event.
  const act = { at: caller.act.at };
  const stored = await findEvent(caller, id);
  if (isRefused(stored) || stored.event.place.channel !== caller.here.channel) return;
  const { lacks } = caller.here;
  await changeEvent(caller.table, stored, act, (event) =>
    event.card && isDeepStrictEqual(event.lacks, lacks)
      ? event
      : { ...event, card: event.card ?? card, lacks },
  );
}
