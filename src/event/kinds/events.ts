import * as z from "zod/mini";
import { withStoredIdSource } from "../../match/kinds/id-source.ts";
import { matchIdFrom } from "../../match/model/id.ts";
import { fixtureOf } from "../../match/model/in-event.ts";
import type { Match } from "../../match/model/match.ts";
import { readPlayers } from "../../player/kinds/players.ts";
import { type Person, personSchema } from "../../player/model/person.ts";
import { type Key, type Table, update } from "../../store/database.ts";
import { waking } from "../../store/due.ts";
import {
  type Format,
  fromJson,
  NOT_NEWER,
  numberOf,
  toJson,
  UnreadableItem,
} from "../../store/format.ts";
import { change, create, read, readAll } from "../../store/items.ts";
import { defineKind, ownerOf, type Shape } from "../../store/kind.ts";
import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import { isRefused, type Refused } from "../../system/refusal.ts";
import { hasStake } from "../model/access.ts";
import { forget, join, withdraw } from "../model/entrants.ts";
import { type Event, eventSchema, liveGamesOf, type Pairing, RESULTS } from "../model/event.ts";
import { type EventLedger, eventLedgerSchema, NOTHING_DONE } from "../model/ledger.ts";
import { begin, isLaterState } from "../model/life.ts";
import { eventLedgerTo2, eventTo2 } from "./upgrades.ts";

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

const DATA: Format<z.infer<typeof dataSchema>> = { schema: dataSchema, upgrades: [eventTo2] };
const LEDGER: Format<EventLedger> = { schema: eventLedgerSchema, upgrades: [eventLedgerTo2] };

const EVENT_FORMAT = Math.max(numberOf(DATA), numberOf(LEDGER));

/** Those who have pressed Join since the event was last written whole, in order. */
const joinersSchema = z.array(
  z.object({ person: personSchema, act: z.object({ id: z.string(), at: z.number() }) }),
);

function withJoiners(event: Event, joiners: z.infer<typeof joinersSchema>): Event {
  return joiners.reduce((before, { person, act }) => {
    const after = join(before, person, act);
    return isRefused(after) ? before : after;
  }, event);
}

const shape: Shape<StoredEvent> = {
  format: EVENT_FORMAT,
  read(item) {
    const { event, packed } = fromJson(DATA, item.data);
    z.literal(event.id).parse(ownerOf(item));
    const saved = { ...event, pairings: eventSchema.shape.pairings.parse(unpack(packed)) };
    return {
      event: withJoiners(saved, joinersSchema.parse(item.joiners ?? [])),
      version: z.number().parse(item.version),
      ledger: fromJson(LEDGER, item.ledger),
    };
  },
  write: ({ event: { pairings, ...event }, version }) => ({
    version,
    data: toJson(DATA, { event, packed: pack(pairings) }),
    joiners: undefined,
  }),
};

export const eventKind = defineKind({
  owner: "event",
  name: "event",
  names: "players",
  shape: withStoredIdSource("data", shape),
  follows: (later, earlier) => isLaterState(later.event, earlier.event),
  wave: () => 2,
  without(stored, user, act) {
    const left = withdraw(stored.event, user, "left", act);
    return { ...stored, event: forget(isRefused(left) ? stored.event : left, user) };
  },
  // Its games are copied after it, so an event must look again at each game that it believes to be live.
  resume: ({ event, ledger }) =>
    event.stage.kind === "playing" ? eventLedgerAttributes({ ...ledger, games: {} }) : undefined,
});

export function eventKey(id: string): Key {
  return eventKind.at(id).key;
}

export function readEvent(table: Table, id: string): Promise<StoredEvent | undefined> {
  return read(table, eventKind.at(id));
}

/** In the order of the ids. */
export function readEvents(
  table: Table,
  ids: readonly string[],
): Promise<(StoredEvent | UnreadableItem | undefined)[]> {
  return readAll(
    table,
    ids.map((id) => eventKind.at(id)),
  );
}

/** The event that `idSource` has led to and `isWanted`, or else the first of its ids that is free. */
export async function findEventOrFreeId(
  table: Table,
  idSource: string,
  isWanted: (event: Event) => boolean = () => true,
): Promise<Event | string> {
  for (let taken = 0; ; taken++) {
    const id = matchIdFrom(idSource, taken);
    const found = (await readEvent(table, id))?.event;
    if (!found) return id;
    if (found.idSource === idSource && isWanted(found)) return found;
  }
}

/** False if its id is taken. */
export function createEvent(table: Table, event: Event, now: number): Promise<boolean> {
  const address = eventKind.at(event.id);
  const more = { ...eventLedgerAttributes(NOTHING_DONE), ...waking(address.key, now) };
  return create(table, address, { event, version: 1, ledger: NOTHING_DONE }, more);
}

/**
 * A crowd joins at once, and only one conditional write of each round would win. So a joiner is put
 * at the end of a list whatever the version, and reading the event says who of them got in.
 */
export async function addJoiner(
  table: Table,
  id: string,
  person: Person,
  act: Required<Act>,
): Promise<Event> {
  const key = eventKey(id);
  const item = await update(table, key, {
    set: { format: EVENT_FORMAT, ...waking(key, act.at) },
    add: { version: 1 },
    append: { joiners: [{ person, act: { id: act.id, at: act.at } }] },
    only: NOT_NEWER,
    values: { format: EVENT_FORMAT },
  });
  if (!item) throw new Error(`${key.pk} is gone, or is a newer release's.`);
  return eventKind.decode(item).event;
}

/** Saves what `decide` makes of an event. An act that has already been done does nothing more. */
export function changeEvent<Next extends Event | Refused>(
  table: Table,
  loaded: StoredEvent,
  act: Act,
  decide: (event: Event) => Next,
): Promise<StoredEvent | Extract<Next, Refused>> {
  const address = eventKind.at(loaded.event.id);
  const decideOnce = (stored: StoredEvent): StoredEvent | Extract<Next, Refused> => {
    if (act.id && stored.event.acts.includes(act.id)) return stored;
    const event: Event | Refused = decide(stored.event);
    if (isRefused(event)) return event as Extract<Next, Refused>;
    return event === stored.event ? stored : { ...stored, event, version: stored.version + 1 };
  };
  return change(table, address, decideOnce, {
    from: { value: loaded, version: loaded.version },
    also: (after, before) =>
      isMidRoundResult(before.event, after.event) ? {} : waking(address.key, act.at),
  });
}

export function eventLedgerAttributes(ledger: EventLedger): Record<string, unknown> {
  return { format: EVENT_FORMAT, ledger: toJson(LEDGER, ledger) };
}

/** Most results leave the worker nothing to do, and its lease would cost two more writes of it all. */
function isMidRoundResult(before: Event, after: Event): boolean {
  const [was, is] = [liveGamesOf(before).length, liveGamesOf(after).length];
  return after.format !== "knockout" && is > 0 && is < was;
}

/**
 * The longest Swiss has 16,384 pairings, which as objects would not fit, so each is like
 * `3:17:40:f`. A walkover has one field more.
 */
export function pack(pairings: readonly Pairing[]): string {
  const fieldsOf = (pairing: Pairing): unknown[] =>
    pairing.kind === "bye"
      ? [pairing.round, pairing.player]
      : [
          pairing.round,
          pairing.front,
          pairing.back,
          pairing.result.charAt(0),
          pairing.walkover ?? [],
        ].flat();
  return pairings.map((pairing) => fieldsOf(pairing).join(":")).join(" ");
}

/** It checks nothing: the event's schema does. */
export function unpack(text: string): unknown[] {
  return (text.match(/\S+/g) ?? []).map((packed) => {
    const fields = packed.split(":");
    const [round, front, back] = fields.map(Number);
    if (fields.length === 2) return { kind: "bye", round, player: front };
    const result = RESULTS.find((one) => one.charAt(0) === fields[3]);
    const walkover = fields.length > 4 && { walkover: Number(fields[4]) };
    return { kind: "game", round, front, back, result, ...walkover };
  });
}

/** Sorts the entrants by their ratings as they are now. The worker pairs them. */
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
