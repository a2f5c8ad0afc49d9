/** What comes before and after a write that puts a user into an event. */

import { RESERVATION } from "../../match/kinds/reservations.ts";
import { ensurePlayer, playerKind } from "../../player/kinds/players.ts";
import { UnreadableItem } from "../../store/format.ts";
import { change, read, readVersioned } from "../../store/items.ts";
import type { Address } from "../../store/kind.ts";
import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import {
  type Calendar,
  type Claim,
  type Limit,
  withClaim,
  withoutClaims,
} from "../model/calendar.ts";
import type { Event } from "../model/event.ts";
import { addEntry } from "./calendars.ts";
import { leaveAllEvents } from "./erasure.ts";
import { readEvents } from "./events.ts";

interface Rule<Code extends string> {
  readonly limit: Limit<Code>;
  /** Whether the event still takes up the place. Undefined if it may be about to. */
  readonly holds: (event: Event) => boolean | undefined;
}

/** Takes a place in a calendar, having cleared it of events that no longer need theirs. */
export async function claimPlace<Code extends string>(
  { table }: Service,
  address: Address<Calendar, Calendar>,
  claim: Claim,
  { limit, holds }: Rule<Code>,
): Promise<Refused<Code> | undefined> {
  const { claims } = await read(table, address);
  const found = await readEvents(
    table,
    claims.map(({ id }) => id),
  );
  const spent = claims.filter(({ at }, n) => {
    const stored = found[n];
    if (stored instanceof UnreadableItem) return false;
    return !((stored && holds(stored.event)) ?? claim.at < at + RESERVATION);
  });
  const isSpent = ({ id, at }: Claim): boolean =>
    spent.some((old) => old.id === id && old.at === at);
  const outcome = await change(table, address, (calendar) =>
    withClaim(withoutClaims(calendar, isSpent), claim, limit),
  );
  return isRefused(outcome) ? outcome : undefined;
}

/**
 * Makes a write that names a user in an event, in such a way that deleting their data will find it.
 * If that began meanwhile, and has passed this event by, the write is undone.
 */
export async function writeUnlessErasing<T>(
  service: Service,
  { user, event }: { user: string; event: Event },
  act: Act,
  write: () => Promise<T>,
): Promise<T | Refused<"erasing">> {
  const { table } = service;
  const player = await ensurePlayer(table, user);
  if (player.erasing) return refuse("erasing");
  await addEntry(table, user, event);
  const outcome = await write();
  const { value, version } = await readVersioned(table, playerKind.at(user));
  if (version > 0 && !value.erasing) return outcome;
  await addEntry(table, user, event);
  await leaveAllEvents(table, user, act);
  return refuse("erasing");
}
