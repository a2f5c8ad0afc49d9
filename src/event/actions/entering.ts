import { checkAdmission } from "../../match/actions/admission.ts";
import type { Person } from "../../player/model/person.ts";
import { changeDocument } from "../../store/documents.ts";
import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import { playerCalendar } from "../kinds/calendars.ts";
import { claimPlace, writeUnlessErasing } from "../kinds/claims.ts";
import { changeEvent, type StoredEvent } from "../kinds/events.ts";
import { type Asker, hasStake, mayRun } from "../model/access.ts";
import { playerLimit, withoutClaims } from "../model/calendar.ts";
import { isPlaying, type JoinRefusal, join, withdraw } from "../model/entrants.ts";
import { type Event, isOver, seedOf } from "../model/event.ts";

export async function joinEvent(
  service: Service,
  stored: StoredEvent,
  person: Person,
  act: Act,
): Promise<StoredEvent | Refused<JoinRefusal | "player-events" | "erasing" | "not-served">> {
  const { event } = stored;
  const user = person.id;
  const joined = join(event, person, act);
  if (joined === event || event.acts.includes(act.id ?? "")) return stored;
  if (isRefused(joined)) return joined;
  const unserved = await checkAdmission(service, user, event.place.server);
  if (unserved) return unserved;
  const holds = (one: Event): boolean | undefined =>
    isOver(one) || seedOf(one, user) !== undefined ? isPlaying(one, user) : undefined;

  return writeUnlessErasing(service, { user, event }, act, async () => {
    const claim = { id: event.id, at: act.at };
    const full = await claimPlace(service, playerCalendar(user), claim, {
      limit: playerLimit,
      holds,
    });
    if (full) return full;
    const outcome = await changeEvent(service.table, stored, act, (one) => join(one, person, act));
    if (isRefused(outcome)) await freePlace(service, user, event);
    return outcome;
  });
}

/** Left alone, the claim would look for a while like that of someone who is about to join. */
async function freePlace({ table }: Service, user: string, event: Event): Promise<void> {
  await changeDocument(table, playerCalendar(user), (calendar) =>
    withoutClaims(calendar, ({ id }) => id === event.id),
  );
}

export async function leaveEvent(
  service: Service,
  stored: StoredEvent,
  user: string,
  act: Act,
): Promise<StoredEvent | Refused<"event-over" | "not-entered">> {
  const outcome = await changeEvent(service.table, stored, act, (event) =>
    withdraw(event, user, "left", act),
  );
  if (!isRefused(outcome) && !isPlaying(outcome.event, user)) {
    await freePlace(service, user, outcome.event);
  }
  return outcome;
}

type RemovalRefusal = "not-organiser" | "own-event" | "event-over" | "player-not-entered";

export async function removeEntrant(
  service: Service,
  stored: StoredEvent,
  { by, user }: { by: Asker; user: string },
  act: Act,
): Promise<StoredEvent | Refused<RemovalRefusal>> {
  if (!mayRun(stored.event, by)) return refuse("not-organiser");
  const outcome = await changeEvent(service.table, stored, act, (event) => {
    if (hasStake(event, by.user)) return refuse("own-event");
    if (isOver(event)) return refuse("event-over");
    const removed = withdraw(event, user, "removed", act);
    return isRefused(removed) ? refuse("player-not-entered") : removed;
  });
  if (!isRefused(outcome)) await freePlace(service, user, outcome.event);
  return outcome;
}
