import { readMember } from "../../discord/members.ts";
import { isServed } from "../../server/actions.ts";
import { readBan, readServer } from "../../server/kinds.ts";
import type { Worker } from "../../store/duty.ts";
import type { Act } from "../../system/act.ts";
import { changeEvent, type StoredEvent } from "../kinds/events.ts";
import { ensureSequel, stopSeries } from "../kinds/series.ts";
import { usersAmong } from "../model/event.ts";
import {
  comesBack,
  type EventInSeries,
  isContinued,
  nextOpening,
  type StopReason,
  stopOf,
  withNext,
  withoutMissedDates,
} from "../model/series.ts";

/** Opens the next event of a series, or stops the series if it may not go on. */
export async function openNext(
  worker: Worker,
  loaded: StoredEvent,
  act: Act,
): Promise<StoredEvent> {
  const { table } = worker;
  const stored = await changeEvent(table, loaded, act, (one) => withoutMissedDates(one, act.at));
  const { event } = stored;
  if (!comesBack(event) || act.at < nextOpening(event)) return stored;
  const reason = await reasonToStop(worker, event);
  if (reason) {
    return changeEvent(table, stored, act, (one) => withNext(one, { kind: "stopped", reason }));
  }
  const sequel = await ensureSequel(worker, event, act);
  if (!sequel) return stored;
  const after = await changeEvent(table, stored, act, (one) =>
    withNext(one, { kind: "opened", id: sequel.id }),
  );
  // Someone ended it as the sequel was being made.
  if (!isContinued(after.event)) {
    await stopSeries(worker, event, stopOf(after.event) ?? "cancelled", act);
  }
  return after;
}

/** A ban has the same reason as a lost role, so that the channel is not told of it. */
async function reasonToStop(
  worker: Worker,
  { place: { server }, organiser, series }: EventInSeries,
): Promise<StopReason | undefined> {
  const { table, rest } = worker;
  if (!(await isServed(worker, server))) return "not-served";
  const [user] = usersAmong([organiser]);
  if (!user || (await readBan(table, server, user))) return "organiser";
  if (series.isByOperator) return undefined;
  const { organisers } = await readServer(table, server);
  const member = await readMember(rest, server, user);
  const hasRole = organisers && member?.roles.includes(organisers);
  return hasRole || member?.isManager ? undefined : "organiser";
}
