/** Reads events for a caller. Every way to one goes through `maySee`. */

import { isMatchId } from "../../match/model/id.ts";
import type { Caller } from "../../player/request.ts";
import { UnreadableItem } from "../../store/format.ts";
import { read } from "../../store/items.ts";
import type { Address } from "../../store/kind.ts";
import type { Service } from "../../store/service.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import { type Asker, maySee } from "../model/access.ts";
import { type Calendar, idsIn } from "../model/calendar.ts";
import type { Event } from "../model/event.ts";
import { readEntries } from "./calendars.ts";
import { changeEvent, readEvents, type StoredEvent } from "./events.ts";

export function askerOf({ player, here, isOperator, manages }: Caller): Asker {
  return { user: player.id, channel: here.channel, manages: (id) => isOperator || id === manages };
}

/** One that the caller may not see is refused in the same words as one that does not exist. */
export async function findEvent(
  caller: Caller,
  id: string,
): Promise<StoredEvent | Refused<"no-such-event">> {
  const { table, telemetry, player } = caller;
  const [stored] = isMatchId(id) ? await readEvents(table, [id]) : [];
  if (stored instanceof UnreadableItem) {
    // Its channel cannot be read, so only those who joined or held it are told that it is there.
    if ((await readEntries(table, player.id)).some(({ event }) => event === id)) throw stored;
    telemetry.failure("An item is unreadable", stored);
    return refuse("no-such-event");
  }
  return stored && maySee(stored.event, askerOf(caller)) ? stored : refuse("no-such-event");
}

/** Ids that lead nowhere are left out, and damaged events are reported. */
export async function readListedEvents(
  { table, telemetry }: Service,
  ids: readonly string[],
): Promise<Event[]> {
  return (await readEvents(table, [...new Set(ids)])).flatMap((stored) => {
    if (!(stored instanceof UnreadableItem)) return stored?.event ?? [];
    telemetry.failure("An item is unreadable", stored);
    return [];
  });
}

/** Those in these calendars that the caller may see. The open ones come first, and then the newest. */
export async function eventsIn(
  caller: Caller,
  calendars: readonly Address<Calendar, Calendar>[],
): Promise<Event[]> {
  const ids = (await Promise.all(calendars.map((one) => read(caller.table, one)))).flatMap(idsIn);
  const endOf = ({ stage }: Event): number =>
    stage.kind === "over" ? stage.at : Number.MAX_SAFE_INTEGER;
  return (await readListedEvents(caller, ids))
    .filter((event) => maySee(event, askerOf(caller)))
    .sort((a, b) => endOf(b) - endOf(a));
}

/** The whole of most actions: find an event that the caller may see, change it, and give it. */
export async function changeSeenEvent<Code extends string = never>(
  caller: Caller,
  id: string,
  decide: (event: Event) => Event | Refused<Code>,
): Promise<Event | Refused<Code | "no-such-event">> {
  const stored = await findEvent(caller, id);
  if (isRefused(stored)) return stored;
  const outcome = await changeEvent(caller.table, stored, caller.act, decide);
  return isRefused(outcome) ? outcome : outcome.event;
}
