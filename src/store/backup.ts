/** Takes items out of a table and puts them back, in DynamoDB's own types so that none is altered. */

import {
  type AttributeValue,
  GetItemCommand,
  PutItemCommand,
  type PutItemCommandInput,
  paginateScan,
} from "@aws-sdk/client-dynamodb";
import { marshall, unmarshall } from "@aws-sdk/util-dynamodb";
import { kindOf } from "../app/kinds.ts";
import { decodeEvent, eventLedgerAttributes } from "../event/kinds/events.ts";
import { decodeMatch, ledgerAttributes, type Stored } from "../match/kinds/matches.ts";
import { debtsOf } from "../match/model/debts.ts";
import type { Ledger } from "../match/model/ledger.ts";
import type { Match } from "../match/model/match.ts";
import { unreminded } from "../match/model/timer.ts";
import type { Item, Table } from "./database.ts";
import { unlessFailed } from "./database.ts";
import { MOST_TRIES } from "./documents.ts";
import { dueAttributes } from "./due.ts";
import { orUnreadable, UnreadableItem } from "./format.ts";
import { WAKE } from "./table.ts";

export type RawItem = Record<string, AttributeValue>;

const PAGE = 500;

/** Every item, readable or not, a page at a time. */
export async function* scan({ raw, name }: Table): AsyncGenerator<RawItem[]> {
  const wanted = { TableName: name, ConsistentRead: true };
  for await (const page of paginateScan({ client: raw, pageSize: PAGE }, wanted)) {
    yield page.Items ?? [];
  }
}

/** The worker acts on an item as soon as it lands, so what it will then read must land first. */
export const WAVES = ["records", "matches", "events", "erasures"] as const;
export type Wave = (typeof WAVES)[number];

export function waveOf({ sk, dueAt }: RawItem): Wave {
  if (sk?.S === "match") return "matches";
  if (sk?.S === "event") return "events";
  return sk?.S === "player" && dueAt ? "erasures" : "records";
}

/** Why this release cannot read a saved item, if it cannot. */
export function damageTo(saved: RawItem): UnreadableItem | undefined {
  const item = plain(saved);
  const read = orUnreadable(() => kindOf(item)?.read(item));
  return read instanceof UnreadableItem ? read : undefined;
}

/** Undefined if the saved item is of another kind. */
export function matchIn(saved: RawItem): Match | UnreadableItem | undefined {
  return saved.sk?.S === "match" ? orUnreadable(() => decodeMatch(plain(saved)).match) : undefined;
}

export type Restored = "added" | "replaced" | "kept";

/** Writes a saved item, unless the table holds one that is not plainly an earlier state of it. */
export async function restore(table: Table, saved: RawItem, now: number): Promise<Restored> {
  const item = plain(saved);
  const Item = resumed(saved, now);
  const Key = marshall({ pk: item.pk, sk: item.sk });
  const lookUp = { TableName: table.name, Key, ConsistentRead: true };
  const write = (condition: Partial<PutItemCommandInput>): Promise<unknown> =>
    unlessFailed(table.raw.send(new PutItemCommand({ TableName: table.name, Item, ...condition })));
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    if (await write({ ConditionExpression: "attribute_not_exists(pk)" })) return "added";
    const found = await table.raw.send(new GetItemCommand(lookUp));
    if (!found.Item) continue;
    const held = plain(found.Item);
    if (orUnreadable(() => follows(item, held)) !== true) return "kept";
    const isUnchanged = {
      ConditionExpression: "#version = :version AND #format = :format",
      ExpressionAttributeNames: { "#version": "version", "#format": "format" },
      ExpressionAttributeValues: marshall({ ":version": held.version, ":format": held.format }),
    };
    if (await write(isUnchanged)) return "replaced";
  }
  throw new Error(`${item.pk} kept changing.`);
}

function follows(later: Item, earlier: Item): boolean {
  const kind = kindOf(later);
  const isNewer = Number(later.version) > Number(earlier.version);
  return !!kind && isNewer && kind.follows(kind.read(later), kind.read(earlier));
}

/**
 * A match at rest goes back exactly as it was. One that the worker was busy with loses its lease,
 * and is left to the sweep, which writes off its messages: the stream is for players who wait.
 */
function resumed(saved: RawItem, now: number): RawItem {
  const item = plain(saved);
  if (item.sk === "event") return resumedEvent(saved, now);
  const stored = item.sk === "match" && orUnreadable(() => decodeMatch(item));
  if (!stored || stored instanceof UnreadableItem) return saved;
  const ledger = withoutReminder(stored);
  const isBusy = item[WAKE] || item.holder || debtsOf(stored.match, stored.ledger).length > 0;
  if (!isBusy && ledger === stored.ledger) return saved;

  const { [WAKE]: _wake, holder: _holder, leasedUntil: _until, ...rest } = saved;
  const due = dueAttributes(item, { queue: "owed", at: now });
  const changes = { ...ledgerAttributes({ ...ledger, retry: null }), quiet: true, ...due };
  return { ...rest, ...marshall(changes) };
}

/** An export is no snapshot, so an event must look again at each game that it believes to be live. */
function resumedEvent(saved: RawItem, now: number): RawItem {
  const item = plain(saved);
  const stored = orUnreadable(() => decodeEvent(item));
  if (stored instanceof UnreadableItem || stored.event.stage.kind !== "playing") return saved;
  const { [WAKE]: _wake, holder: _holder, leasedUntil: _until, ...rest } = saved;
  const due = dueAttributes(item, { queue: "owed", at: now });
  return {
    ...rest,
    ...marshall({ ...eventLedgerAttributes({ ...stored.ledger, games: {} }), ...due }),
  };
}

/**
 * A player may have answered their reminder with a move that the export lacks. So it counts as
 * unsent, and no deadline falls until a new one has arrived with its full share of time.
 */
function withoutReminder({ match, ledger }: Stored): Ledger {
  const { timer } = ledger;
  const isTimed = match.kind === "started" && !match.ending && match.terms.hours !== undefined;
  if (!isTimed || timer?.turn !== match.turn.version || timer.stage === "running") return ledger;
  return { ...ledger, timer: unreminded(timer) };
}

/** A number of any size is read, if not exactly: an item that is not ours still has to be copied. */
function plain(raw: RawItem): Item {
  return unmarshall(raw, { wrapNumbers: Number }) as Item;
}
