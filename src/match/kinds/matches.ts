import * as z from "zod/mini";
import { SEATS } from "../../game/frame.ts";
import { type Key, type Table, update } from "../../store/database.ts";
import { waking } from "../../store/due.ts";
import {
  type Format,
  fromJson,
  numberOf,
  toJson,
  type UnreadableItem,
  unchanged,
} from "../../store/format.ts";
import { change, create, read, readAll } from "../../store/items.ts";
import { type Attributes, defineKind, ownerOf, type Shape } from "../../store/kind.ts";
import { WAKE } from "../../store/table.ts";
import type { Act } from "../../system/act.ts";
import { isRefused, type Refused } from "../../system/refusal.ts";
import { debtsOf } from "../model/debts.ts";
import { anonymise, resign } from "../model/ending.ts";
import { wasPaired } from "../model/in-event.ts";
import { type Ledger, ledgerSchema, NEW_LEDGER } from "../model/ledger.ts";
import { gameOf, hasActed, type Match, matchSchema, placeOf, stateOf } from "../model/match.ts";
import { peopleIn, seatOf } from "../model/occupant.ts";
import { unreminded } from "../model/timer.ts";
import { withStoredIdSource } from "./id-source.ts";
import { ledgerTo2, ledgerTo3, matchTo2 } from "./upgrades.ts";

/** One item. Players write `match` and the worker writes `ledger`, so neither undoes the other. */
export interface Stored<M extends Match = Match> {
  readonly match: M;
  readonly ledger: Ledger;
  /** The message that the last change's own answer redraws, and its edition once it has. */
  readonly redrawing?: string;
  readonly redrawn?: string;
}

const MATCH: Format<Match> = { schema: matchSchema, upgrades: [matchTo2] };
const LEDGER: Format<Ledger> = { schema: ledgerSchema, upgrades: [ledgerTo2, ledgerTo3] };

/** The item's format. Each party raises it as it writes, which keeps an older release out. */
export const MATCH_FORMAT = Math.max(numberOf(MATCH), numberOf(LEDGER));

const optionalText = z.optional(z.string());

const shape: Shape<Stored> = {
  format: MATCH_FORMAT,
  read(item) {
    const match = fromJson(MATCH, item.match);
    z.literal(match.id).parse(ownerOf(item));
    z.literal(match.version).parse(item.version);
    if (match.kind === "started") gameOf(match);
    return {
      match,
      ledger: fromJson(LEDGER, item.ledger),
      redrawing: optionalText.parse(item.redrawing),
      redrawn: optionalText.parse(item.redrawn),
    };
  },
  write: ({ match, redrawing }) => ({
    version: match.version,
    match: toJson(MATCH, match),
    redrawing,
    redrawn: undefined,
    quiet: undefined,
  }),
};

export const matchKind = defineKind({
  owner: "match",
  name: "match",
  names: "players",
  shape: withStoredIdSource("match", shape),

  // The same write records that the worker has something to do, so nothing can be lost between.
  attributes({ match }, key) {
    const state = stateOf(match);
    const server = placeOf(match)?.server;
    return {
      list: `matches#${state}`,
      server: server ? `${server}#${state}` : undefined,
      rank: (match.kind === "started" && match.ending?.at) || match.startedAt,
      ...waking(key, match.changedAt),
    };
  },

  follows: (later, earlier) => isLaterMatch(later.match, earlier.match),
  wave: () => 1,

  without(stored, user, act) {
    const { match } = stored;
    if (match.kind === "challenge") return undefined;
    const seat = seatOf(match, user);
    if (!seat) return stored;
    if (peopleIn(match).length === 1 && !wasPaired(match)) return undefined;
    const resigned = resign(match, seat, act);
    return { ...stored, match: anonymise(isRefused(resigned) ? match : resigned, seat, act) };
  },

  // The sweep writes off the messages of one that the worker was busy with: they are stale by now.
  resume(stored, item) {
    const ledger = withoutReminder(stored);
    const isBusy = item[WAKE] || item.holder || debtsOf(stored.match, stored.ledger).length > 0;
    if (!isBusy && ledger === stored.ledger) return undefined;
    return { ...ledgerAttributes({ ...ledger, retry: null }), quiet: true };
  },
});

function isLaterMatch(later: Match, earlier: Match): boolean {
  if (later.changedAt < earlier.changedAt) return false;
  if (earlier.kind === "challenge") return !earlier.closed;
  if (later.kind === "challenge") return false;
  const hasEveryMove = earlier.playedAt.every(
    (at, n) => later.playedAt[n] === at && later.record.moves[n] === earlier.record.moves[n],
  );
  return hasEveryMove && (!earlier.ending || earlier.ending.at === later.ending?.at);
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

export function matchKey(id: string): Key {
  return matchKind.at(id).key;
}

export function readMatch(table: Table, id: string): Promise<Stored | undefined> {
  return read(table, matchKind.at(id));
}

/** In the order of the ids. */
export function readMatches(
  table: Table,
  ids: readonly string[],
): Promise<(Stored | UnreadableItem | undefined)[]> {
  return readAll(
    table,
    ids.map((id) => matchKind.at(id)),
  );
}

export function ledgerAttributes(ledger: Ledger): Attributes {
  // A player's rating change goes when they leave, and the frozen ratings must go with it.
  const isSpent = ledger.counted && SEATS.some((seat) => !ledger.ratingChanges[seat]);
  const ratings = isSpent ? null : ledger.ratings;
  return { format: MATCH_FORMAT, ledger: toJson(LEDGER, { ...ledger, ratings }) };
}

/** Gives the match that is there already, if its id is taken. */
export async function createMatch(table: Table, match: Match): Promise<Stored> {
  const fresh = { match, ledger: NEW_LEDGER };
  if (await create(table, matchKind.at(match.id), fresh, ledgerAttributes(NEW_LEDGER)))
    return fresh;
  const stored = await readMatch(table, match.id);
  if (!stored) throw new Error(`Match ${match.id} could be neither created nor read.`);
  return stored;
}

export interface Change<Code extends string> {
  /** The match after the change, or as it stood when the change was refused. */
  readonly stored: Stored;
  readonly refused?: Refused<Code>;
}

/** Saves what `decide` makes of a match. An act that has already been done does nothing more. */
export async function changeMatch<Code extends string = never>(
  table: Table,
  loaded: Stored,
  act: Act & { readonly redrawing?: string },
  decide: (match: Match) => Match | Refused<Code>,
): Promise<Change<Code>> {
  const { id, version } = loaded.match;
  let latest = loaded;
  const decideOnce = (stored: Stored): Stored | Refused<Code> => {
    latest = stored;
    if (act.id && hasActed(stored.match, act.id)) return stored;
    const match = decide(stored.match);
    if (isRefused(match)) return match;
    if (match === stored.match) return stored;
    return { match, ledger: stored.ledger, redrawing: act.redrawing };
  };
  const from = { value: loaded, version };
  const outcome = await change(table, matchKind.at(id), decideOnce, { from });
  return isRefused(outcome) ? { stored: latest, refused: outcome } : { stored: outcome };
}

/** Tells the worker that an answer has redrawn its board. False if the match has moved on. */
export async function recordRedraw(
  table: Table,
  { id, version }: Pick<Match, "id" | "version">,
  edition: string,
): Promise<boolean> {
  const redrawn = { set: { redrawn: edition }, ...unchanged(version, MATCH_FORMAT) };
  return !!(await update(table, matchKey(id), redrawn));
}
