import { type AdmissionRefusal, admit } from "../../match/actions/admission.ts";
import { openDmSoon } from "../../player/kinds/dms.ts";
import { type Caller, personFor } from "../../player/request.ts";
import type { Table } from "../../store/database.ts";
import { change } from "../../store/items.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import { playerCalendarKind } from "../kinds/calendars.ts";
import { claimPlace, writeUnlessErasing } from "../kinds/claims.ts";
import { addJoiner } from "../kinds/events.ts";
import { askerOf, changeSeenEvent, findEvent } from "../kinds/finding.ts";
import { barToRunning, type RunningRefusal } from "../model/access.ts";
import { playerLimit, withoutClaims } from "../model/calendar.ts";
import { isPlaying, type JoinRefusal, join, withdraw } from "../model/entrants.ts";
import { type Event, entrantIndex, isOver, isUser } from "../model/event.ts";
import { runEvent } from "./organising.ts";

export async function joinEvent(
  caller: Caller,
  id: string,
): Promise<
  Event | Refused<JoinRefusal | "no-such-event" | "player-events" | "erasing" | AdmissionRefusal>
> {
  const { table, act } = caller;
  const stored = await findEvent(caller, id);
  if (isRefused(stored)) return stored;
  const { event } = stored;
  const person = personFor(caller, event.place.server);
  const user = person.id;
  const joined = join(event, person, act);
  if (joined === event || event.acts.includes(act.id)) return event;
  if (isRefused(joined)) return joined;
  const unserved = await admit(caller, event.place.server);
  if (unserved) return unserved;
  const holds = (one: Event): boolean | undefined =>
    isOver(one) || entrantIndex(one, user) !== undefined ? isPlaying(one, user) : undefined;

  return writeUnlessErasing(caller, { user, event }, act, async () => {
    const rule = { limit: playerLimit, holds };
    const full = await claimPlace(caller, playerCalendarKind.at(user), { id, at: act.at }, rule);
    if (full) return full;
    const after = await addJoiner(table, id, person, act);
    const outcome = after.entrants.some(({ who }) => isUser(who, user))
      ? after
      : join(after, person, act);
    if (isRefused(outcome)) await freePlace(table, user, id);
    else await openDmSoon(table, caller.player, act.at);
    return outcome;
  });
}

/** Left alone, the claim would look for a while like that of someone who is about to join. */
async function freePlace(table: Table, user: string, event: string): Promise<void> {
  await change(table, playerCalendarKind.at(user), (calendar) =>
    withoutClaims(calendar, ({ id }) => id === event),
  );
}

type LeavingRefusal = "event-over" | "not-entered" | "event-begun";

/** Someone who meant only to come off the list, before the start, has not agreed to resign. */
export async function leaveEvent(
  caller: Caller,
  id: string,
  { mayResign }: { mayResign: boolean },
): Promise<Event | Refused<LeavingRefusal | "no-such-event">> {
  const { table, player, act } = caller;
  const outcome = await changeSeenEvent<LeavingRefusal>(caller, id, (event) =>
    event.stage.kind === "playing" && isPlaying(event, player.id) && !mayResign
      ? refuse("event-begun")
      : withdraw(event, player.id, "left", act),
  );
  if (!isRefused(outcome) && !isPlaying(outcome, player.id)) await freePlace(table, player.id, id);
  return outcome;
}

type RemovalRefusal = RunningRefusal | "player-not-entered";

/** The event without this user, or why the caller cannot have that. It saves nothing. */
export function withoutEntrant(
  caller: Caller,
  event: Event,
  user: string,
): Event | Refused<RemovalRefusal> {
  const removed = withdraw(event, user, "removed", caller.act);
  const bar = barToRunning(event, askerOf(caller));
  return bar ?? (isRefused(removed) ? refuse("player-not-entered") : removed);
}

export async function removeEntrant(
  caller: Caller,
  id: string,
  user: string,
): Promise<Event | Refused<RemovalRefusal | "no-such-event" | "banned">> {
  const outcome = await runEvent(caller, id, (event) => withoutEntrant(caller, event, user));
  if (!isRefused(outcome)) await freePlace(caller.table, user, id);
  return outcome;
}
