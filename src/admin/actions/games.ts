/** Finding, inspecting and stopping games. Discord and the terminal show the same reports. */

import { hasStakeIn } from "../../event/kinds/events.ts";
import { SEATS, type Seat } from "../../game/frame.ts";
import type { GameRecord } from "../../game/record.ts";
import { grantExtension } from "../../match/kinds/extensions.ts";
import { readListed } from "../../match/kinds/games.ts";
import { fitsSearch, listMatches, searchMatches } from "../../match/kinds/lists.ts";
import { changeMatch, readMatches, type Stored } from "../../match/kinds/matches.ts";
import { absentUntil } from "../../match/model/absence.ts";
import { type Debt, debtsOf } from "../../match/model/debts.ts";
import { haveBothMoved, stop } from "../../match/model/ending.ts";
import { factsOf, type MatchFacts } from "../../match/model/facts.ts";
import { isMatchId } from "../../match/model/id.ts";
import type { Ledger } from "../../match/model/ledger.ts";
import {
  hasActed,
  isRevealed,
  type StartedMatch,
  type State,
  stateOf,
} from "../../match/model/match.ts";
import { seatOf } from "../../match/model/occupant.ts";
import { UnreadableItem } from "../../store/format.ts";
import { firstPageOf, type Page } from "../../system/page.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import { type AuditEntry, audit, readAudit } from "../kinds.ts";
import { type Admin, isInScope, scopeOf } from "./access.ts";

/** A game outside the scope is refused in the same words as one that does not exist. */
async function findInScope(
  admin: Admin,
  id: string,
): Promise<Stored | Refused<"not-admin" | "not-found">> {
  const scope = scopeOf(admin);
  if (isRefused(scope)) return scope;
  const [stored] = isMatchId(id) ? await readMatches(admin.table, [id]) : [];
  if (stored instanceof UnreadableItem) {
    if (admin.isOperator) throw stored;
    return refuse("not-found");
  }
  return stored && isInScope(scope, stored.match) ? stored : refuse("not-found");
}

/** How many of a server's games are searched for one player's, for each page. */
const SEARCH = 100;

/** A page may be short, or empty, and still have a next. */
export async function searchGames(
  admin: Admin,
  wanted: { state: State; player?: string | undefined; cursor?: string | undefined },
  size: number,
): Promise<Page<MatchFacts> | Refused<"not-admin">> {
  const scope = scopeOf(admin);
  if (isRefused(scope)) return scope;
  const limit = Math.max(wanted.player ? SEARCH : 0, size + 1);
  const search = { ...wanted, ...scope };
  const listed = await searchMatches(admin.table, search, limit, wanted.cursor);
  const { matches } = await readListed(
    admin,
    listed.map(({ match }) => match),
  );
  const found = listed.flatMap(({ match: id, cursor }) => {
    const stored = matches.find(({ match }) => match.id === id);
    return stored && fitsSearch(stored.match, search) ? { stored, cursor } : [];
  });
  const { items, next = listed[limit - 1]?.cursor } = firstPageOf(found, size);
  return { items: items.map(({ stored }) => factsOf(stored)), next };
}

/** The newest games in these states. An older one is offered once its whole id has been typed. */
export async function suggestGames(
  admin: Admin,
  states: readonly State[],
  { typed, most }: { typed: string | undefined; most: number },
): Promise<MatchFacts[]> {
  const scope = scopeOf(admin);
  if (isRefused(scope)) return [];
  const [named, ...listed] = await Promise.all([
    findInScope(admin, typed ?? ""),
    ...states.map((state) => listMatches(admin.table, { state, ...scope }, most)),
  ]);
  const ids = listed.flat().map(({ match }) => match);
  const { matches } = await readListed(admin, isRefused(named) ? ids : [named.match.id, ...ids]);
  return matches
    .filter(({ match }) => isInScope(scope, match) && states.includes(stateOf(match)))
    .map(factsOf);
}

export interface Owed {
  readonly debts: readonly Debt[];
  readonly since: number;
}

export function owedTo({ match, ledger }: Stored): Owed {
  return { debts: debtsOf(match, ledger), since: ledger.retry?.since ?? match.changedAt };
}

export interface GameReport {
  readonly facts: MatchFacts;
  /** A manager gets none. */
  readonly forOperator?: OperatorsReport;
}

export interface OperatorsReport {
  /** Until when each seat that is away will be. */
  readonly absences: readonly (readonly [Seat, number])[];
  readonly owed: Owed;
  readonly lastError: Ledger["lastError"];
  /** Newest first, from before this look. */
  readonly audits: readonly AuditEntry[];
  /** Both faces, if they are no secret or this look at them has been recorded. */
  readonly record: GameRecord | undefined;
  readonly look: AuditEntry | undefined;
}

/** The one action that gives out a live game's faces: to an operator who does not play in it. */
export async function inspectGame(
  admin: Admin,
  id: string,
  wanted: { faces: boolean; audits: number },
): Promise<GameReport | Refused<"not-admin" | "not-found">> {
  const { table, telemetry, act } = admin;
  const stored = await findInScope(admin, id);
  if (isRefused(stored)) return stored;
  const facts = factsOf(stored);
  if (!admin.isOperator) return { facts };

  const audits = (await readAudit(table, id, wanted.audits)).flatMap((entry) => {
    if (!(entry instanceof UnreadableItem)) return entry;
    telemetry.failure("An item is unreadable", entry);
    return [];
  });
  const game = stored.match.kind === "started" ? stored.match : undefined;
  const isOpenToAll = game && isRevealed(game);
  const look = game && !isOpenToAll && wanted.faces ? await recordLook(admin, game) : undefined;
  const absences = SEATS.flatMap((seat) => {
    const until = game && absentUntil(game, seat, act.at);
    return until === undefined ? [] : [[seat, until] as const];
  });
  const record = isOpenToAll || look ? game?.record : undefined;
  const { lastError } = stored.ledger;
  return {
    facts,
    forOperator: { absences, owed: owedTo(stored), lastError, audits, record, look },
  };
}

/** Undefined in their own game. */
async function recordLook(admin: Admin, match: StartedMatch): Promise<AuditEntry | undefined> {
  const look = { action: "look", by: await admin.identify(), at: admin.act.at } as const;
  if (seatOf(match, look.by)) return undefined;
  await audit(admin.table, match.id, look);
  return look;
}

type StopRefusal = "not-admin" | "not-found" | "not-begun" | "game-over" | "own-game" | "own-event";

/** Ends a game with no result, and records who did. */
export async function stopGame(
  admin: Admin,
  id: string,
  reason: string,
): Promise<MatchFacts | Refused<StopRefusal>> {
  const { table, act } = admin;
  const stored = await findInScope(admin, id);
  if (isRefused(stored)) return stored;
  const { match } = stored;
  if (match.kind === "challenge") return refuse("not-begun");
  if (match.ending && !hasActed(match, act.id)) return refuse("game-over");
  const by = await admin.identify();
  if (await hasStakeIn(admin, match, by)) return refuse("own-event");
  // Anyone can own a server, and would otherwise never have to lose a game there.
  if (match.terms.rated && haveBothMoved(match) && seatOf(match, by)) return refuse("own-game");
  await audit(table, match.id, { action: "end", by, at: act.at });
  const change = await changeMatch(table, stored, act, (current) =>
    current.kind === "started" ? stop(current, reason, act) : current,
  );
  return change.refused ?? factsOf(change.stored);
}

/** Adds time to every running clock. */
export async function extendClocks(
  admin: Admin,
  hours: number,
): Promise<Refused<"not-operator"> | undefined> {
  if (!admin.isOperator) return refuse("not-operator");
  const { id, at } = admin.act;
  await grantExtension(admin.table, { id, at, hours, by: await admin.identify() });
  return undefined;
}
