import * as z from "zod/mini";
import { get, getAll, type Item, type Key, put, type Table, update } from "../../store/database.ts";
import { MOST_TRIES } from "../../store/documents.ts";
import { waking } from "../../store/due.ts";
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
} from "../../store/format.ts";
import type { Act } from "../../system/act.ts";
import { isRefused, type Refused } from "../../system/refusal.ts";
import { type Ledger, ledgerSchema, NEW_LEDGER } from "../model/ledger.ts";
import { gameOf, hasActed, type Match, matchSchema, placeOf, stateOf } from "../model/match.ts";
import { ledgerTo2, matchTo2 } from "./upgrades.ts";

/** One item. Players write `match` and the worker writes `ledger`, so neither undoes the other. */
export interface Stored<M extends Match = Match> {
  readonly match: M;
  readonly ledger: Ledger;
  /** The message that the last change's own answer redraws, and its edition once it has. */
  readonly redrawing?: string;
  readonly redrawn?: string;
}

const MATCH: Format<Match> = { schema: matchSchema, upgrades: [matchTo2] };
const LEDGER: Format<Ledger> = { schema: ledgerSchema, upgrades: [ledgerTo2] };

/** The item's format. Each party raises it as it writes, which keeps an older release out. */
export const MATCH_FORMAT = Math.max(numberOf(MATCH), numberOf(LEDGER));

export function matchKey(id: string): Key {
  return { pk: `match#${id}`, sk: "match" };
}

export function matchIdOf({ pk }: Key): string {
  return pk.slice("match#".length);
}

const optionalText = z.optional(z.string());

export function decodeMatch(item: Item): Stored {
  return decode(item, MATCH_FORMAT, () => {
    const match = fromJson(MATCH, item.match);
    z.literal(match.id).parse(matchIdOf(item));
    z.literal(match.version).parse(item.version);
    if (match.kind === "started") gameOf(match);
    return {
      match,
      ledger: fromJson(LEDGER, item.ledger),
      redrawing: optionalText.parse(item.redrawing),
      redrawn: optionalText.parse(item.redrawn),
    };
  });
}

export async function readMatch(table: Table, id: string): Promise<Stored | undefined> {
  const item = await get(table, matchKey(id));
  return item && decodeMatch(item);
}

/** In the order of the ids. */
export async function readMatches(
  table: Table,
  ids: readonly string[],
): Promise<(Stored | UnreadableItem | undefined)[]> {
  const items = await getAll(table, ids.map(matchKey));
  return items.map((item) => item && orUnreadable(() => decodeMatch(item)));
}

/** The same write records that the worker has something to do, so nothing can be lost between. */
function attributesOf(match: Match): Record<string, unknown> {
  const state = stateOf(match);
  const server = placeOf(match)?.server;
  return {
    format: MATCH_FORMAT,
    version: match.version,
    match: toJson(MATCH, match),
    list: `matches#${state}`,
    server: server ? `${server}#${state}` : undefined,
    rank: (match.kind === "started" && match.ending?.at) || match.startedAt,
    ...waking(matchKey(match.id), match.changedAt),
  };
}

export function ledgerAttributes(ledger: Ledger): Record<string, unknown> {
  return { format: MATCH_FORMAT, ledger: toJson(LEDGER, ledger) };
}

/** Gives the match that is there already, if its id is taken. */
export async function createMatch(table: Table, match: Match): Promise<Stored> {
  const ledger = NEW_LEDGER;
  const item = { ...matchKey(match.id), ...attributesOf(match), ...ledgerAttributes(ledger) };
  if (await put(table, item, IS_NEW)) return { match, ledger };
  const stored = await readMatch(table, match.id);
  if (!stored) throw new Error(`Match ${match.id} could be neither created nor read.`);
  return stored;
}

export interface Change<Code extends string> {
  /** The match after the change, or as it stood when the change was refused. */
  readonly stored: Stored;
  readonly refused?: Refused<Code>;
}

/**
 * Saves what `decide` makes of a match, if its version is unchanged. The loser of a race reads and
 * decides again, and an act that has already been done does nothing more. `decide` gives back its
 * argument to write nothing.
 */
export async function changeMatch<Code extends string = never>(
  table: Table,
  loaded: Stored,
  act: Act & { readonly redrawing?: string },
  decide: (match: Match) => Match | Refused<Code>,
): Promise<Change<Code>> {
  let stored: Stored | undefined = loaded;
  for (let tries = 0; stored && tries < MOST_TRIES; tries++) {
    const { id, version }: Match = stored.match;
    if (act.id && hasActed(stored.match, act.id)) return { stored };
    const match = decide(stored.match);
    if (isRefused(match)) return { stored, refused: match };
    if (match === stored.match) return { stored };
    const { redrawing } = act;
    const saved = await update(table, matchKey(id), {
      set: { ...attributesOf(match), redrawing, redrawn: undefined, quiet: undefined },
      ...unchanged(version, MATCH_FORMAT),
    });
    if (saved) return { stored: { match, ledger: stored.ledger, redrawing } };
    stored = await readMatch(table, id);
  }
  throw new Error(`Match ${loaded.match.id} kept changing, or is gone.`);
}

/** Tells the worker that an answer has redrawn its board. False if the match has moved on. */
export async function recordRedraw(table: Table, match: Match, edition: string): Promise<boolean> {
  const change = { set: { redrawn: edition }, ...unchanged(match.version, MATCH_FORMAT) };
  return !!(await update(table, matchKey(match.id), change));
}
