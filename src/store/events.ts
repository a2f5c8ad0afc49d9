import * as z from "zod/mini";
import { type Event, eventSchema, liveGamesOf } from "../event/event.ts";
import { type EventLedger, eventLedgerSchema, NOTHING_DONE } from "../event/ledger.ts";
import { pack, unpack } from "../event/packing.ts";
import type { Act } from "../match/match.ts";
import { isRefused, type Refused } from "../system/refusal.ts";
import { get, getAll, type Item, type Key, put, type Table, update } from "./database.ts";
import { waking } from "./due.ts";
import {
  decode,
  type Format,
  fromJson,
  IS_NEW,
  numberOf,
  orUnreadable,
  toJson,
  type UnreadableItem,
  unchanged,
} from "./format.ts";

/** One item. As with a match, only the worker writes the ledger, and that needs no version. */
export interface StoredEvent {
  readonly event: Event;
  readonly version: number;
  readonly ledger: EventLedger;
}

const dataSchema = z.object({
  event: z.omit(eventSchema, { pairings: true }),
  packed: z.string(),
});

const DATA: Format<z.infer<typeof dataSchema>> = { schema: dataSchema };
const LEDGER: Format<EventLedger> = { schema: eventLedgerSchema };

export const EVENT_FORMAT = Math.max(numberOf(DATA), numberOf(LEDGER));

/** A whole round can end in one minute, and each race between its results has one winner. */
const MOST_TRIES = 64;

export function eventKey(id: string): Key {
  return { pk: `event#${id}`, sk: "event" };
}

export function eventIdOf({ pk }: Key): string {
  return pk.slice("event#".length);
}

export function decodeEvent(item: Item): StoredEvent {
  return decode(item, EVENT_FORMAT, () => {
    const data = fromJson(DATA, item.data);
    const event = {
      ...data.event,
      pairings: eventSchema.shape.pairings.parse(unpack(data.packed)),
    };
    z.literal(event.id).parse(eventIdOf(item));
    const version = z.number().parse(item.version);
    return { event, version, ledger: fromJson(LEDGER, item.ledger) };
  });
}

export async function readEvent(table: Table, id: string): Promise<StoredEvent | undefined> {
  const item = await get(table, eventKey(id));
  return item && decodeEvent(item);
}

/** In the order of the ids. */
export async function readEvents(
  table: Table,
  ids: readonly string[],
): Promise<(StoredEvent | UnreadableItem | undefined)[]> {
  const items = await getAll(table, ids.map(eventKey));
  return items.map((item) => item && orUnreadable(() => decodeEvent(item)));
}

function attributesOf({ pairings, ...event }: Event, version: number): Record<string, unknown> {
  return { format: EVENT_FORMAT, version, data: toJson(DATA, { event, packed: pack(pairings) }) };
}

export function eventLedgerAttributes(ledger: EventLedger): Record<string, unknown> {
  return { format: EVENT_FORMAT, ledger: toJson(LEDGER, ledger) };
}

/** False if its id is taken. */
export function createEvent(table: Table, event: Event, now: number): Promise<boolean> {
  const key = eventKey(event.id);
  const attributes = { ...attributesOf(event, 1), ...eventLedgerAttributes(NOTHING_DONE) };
  return put(table, { ...key, ...attributes, ...waking(key, now) }, IS_NEW);
}

/** Most results leave the worker nothing to do, and its lease would cost two more writes of it all. */
function isMidRoundResult(before: Event, after: Event): boolean {
  const [was, is] = [liveGamesOf(before).length, liveGamesOf(after).length];
  return after.format !== "knockout" && is > 0 && is < was;
}

/** As `changeMatch`: one conditional write, decided again if it loses a race, and once for an act. */
export async function changeEvent<Next extends Event | Refused>(
  table: Table,
  loaded: StoredEvent,
  act: Act,
  decide: (event: Event) => Next,
): Promise<StoredEvent | Extract<Next, Refused>> {
  const key = eventKey(loaded.event.id);
  let stored: StoredEvent | undefined = loaded;
  for (let tries = 0; stored && tries < MOST_TRIES; tries++) {
    if (act.id && stored.event.acts.includes(act.id)) return stored;
    const event: Event | Refused = decide(stored.event);
    if (isRefused(event)) return event as Extract<Next, Refused>;
    if (event === stored.event) return stored;
    const version: number = stored.version + 1;
    const wake = isMidRoundResult(stored.event, event) ? {} : waking(key, act.at);
    const set = { ...attributesOf(event, version), ...wake };
    if (await update(table, key, { set, ...unchanged(stored.version, EVENT_FORMAT) })) {
      return { ...stored, event, version };
    }
    stored = await readEvent(table, loaded.event.id);
  }
  throw new Error(`${key.pk} kept changing, or is gone.`);
}
