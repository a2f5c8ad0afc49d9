import * as z from "zod/mini";
import { fixtureOf } from "../../match/model/in-event.ts";
import type { Match } from "../../match/model/match.ts";
import { readPlayers } from "../../player/kinds/players.ts";
import { get, getAll, type Item, type Key, put, type Table, update } from "../../store/database.ts";
import { waking } from "../../store/due.ts";
import {
  decode,
  type Format,
  fromJson,
  IS_NEW,
  numberOf,
  orUnreadable,
  toJson,
  UnreadableItem,
  unchanged,
} from "../../store/format.ts";
import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import { isRefused, type Refused } from "../../system/refusal.ts";
import { hasStake } from "../model/access.ts";
import { type Event, eventSchema, liveGamesOf, type Pairing, RESULTS } from "../model/event.ts";
import { type EventLedger, eventLedgerSchema, NOTHING_DONE } from "../model/ledger.ts";
import { begin } from "../model/life.ts";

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

export function pack(pairings: readonly Pairing[]): string {
  const fieldsOf = (pairing: Pairing): unknown[] =>
    pairing.kind === "bye"
      ? [pairing.round, pairing.player]
      : [pairing.round, pairing.front, pairing.back, pairing.result.charAt(0)];
  return pairings.map((pairing) => fieldsOf(pairing).join(":")).join(" ");
}

/** It checks nothing: the event's schema does. */
export function unpack(text: string): unknown[] {
  return (text.match(/\S+/g) ?? []).map((packed) => {
    const fields = packed.split(":");
    const [round, front, back] = fields.map(Number);
    if (fields.length === 2) return { kind: "bye", round, player: front };
    const result = RESULTS.find((one) => one.charAt(0) === fields[3]);
    return { kind: "game", round, front, back, result };
  });
}

/** Seeds the entrants by their ratings as they are now. The worker pairs them. */
export async function beginEvent(
  { table }: Service,
  stored: StoredEvent,
  act: Act,
): Promise<StoredEvent> {
  const ids = stored.event.entrants.flatMap(({ who }) => (who.kind === "person" ? who.id : []));
  const ratings = (await readPlayers(table, ids)).flatMap((player) =>
    player instanceof UnreadableItem ? [] : [[player.id, player.rating.rating] as const],
  );
  return changeEvent(table, stored, act, (event) => begin(event, new Map(ratings), act));
}

/** Whether the game belongs to an event in which this user plays. */
export async function hasStakeIn({ table }: Service, match: Match, user: string): Promise<boolean> {
  const fixture = fixtureOf(match);
  const stored = fixture && (await readEvent(table, fixture.id));
  return stored !== undefined && hasStake(stored.event, user);
}
