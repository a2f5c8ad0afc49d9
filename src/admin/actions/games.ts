/** What managers and operators can do. Whether someone is one is for the caller to decide. */

import { eventKey, hasStakeIn } from "../../event/kinds/events.ts";
import { grantExtension } from "../../match/kinds/extensions.ts";
import { latestGames, type Seated } from "../../match/kinds/games.ts";
import {
  changeMatch,
  matchIdOf,
  matchKey,
  readMatches,
  type Stored,
} from "../../match/kinds/matches.ts";
import { type Debt, debtsOf } from "../../match/model/debts.ts";
import { haveBothMoved, stop } from "../../match/model/ending.ts";
import { hasActed, isRevealed, placeOf, type StartedMatch } from "../../match/model/match.ts";
import { seatOf } from "../../match/model/occupant.ts";
import { readPlayer } from "../../player/kinds/players.ts";
import type { Notice } from "../../player/model/person.ts";
import type { Player } from "../../player/model/player.ts";
import { soonest } from "../../store/due.ts";
import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import { type Refused, refuse } from "../../system/refusal.ts";
import { MINUTE } from "../../system/time.ts";
import { audit } from "../kinds.ts";
import { type EventOwing, eventsOwing } from "./status.ts";

/** Ends a game with no result, and records who did. */
export async function stopGame(
  service: Service,
  stored: Stored,
  { by, reason }: { by: string; reason: string },
  act: Required<Act>,
): Promise<Stored | Refused<"not-begun" | "game-over" | "own-game" | "own-event">> {
  const { table } = service;
  const { match } = stored;
  if (match.kind === "challenge") return refuse("not-begun");
  if (match.ending && !hasActed(match, act.id)) return refuse("game-over");
  if (await hasStakeIn(service, match, by)) return refuse("own-event");
  // Anyone can own a server, and would otherwise never have to lose a game there.
  if (match.terms.rated && haveBothMoved(match) && seatOf(match, by)) return refuse("own-game");
  await audit(table, match.id, { action: "end", by, at: act.at });
  const change = await changeMatch(table, stored, act, (current) =>
    current.kind === "started" ? stop(current, reason, act) : current,
  );
  return change.refused ?? change.stored;
}

/** Must come before an admin is shown both faces. A look at secret ones is recorded. */
export async function lookAtFaces(
  { table }: Service,
  match: StartedMatch,
  { by, at }: { by: string; at: number },
): Promise<Refused<"own-game"> | undefined> {
  if (isRevealed(match)) return undefined;
  if (seatOf(match, by)) return refuse("own-game");
  await audit(table, match.id, { action: "look", by, at });
  return undefined;
}

export function extendClocks(
  { table }: Service,
  { by, hours }: { by: string; hours: number },
  { id, at }: Required<Act>,
): Promise<void> {
  return grantExtension(table, { id, at, hours, by });
}

export interface Owed {
  readonly debts: readonly Debt[];
  readonly since: number;
}

export function owedTo({ match, ledger }: Stored): Owed {
  return { debts: debtsOf(match, ledger), since: ledger.retry?.since ?? match.changedAt };
}

export interface Status {
  /** The longest owed first. A match that cannot be read has no `owed`. */
  readonly owing: readonly { readonly id: string; readonly owed?: Owed }[];
  readonly events: readonly EventOwing[];
  /** The keys of whatever else is waiting, such as a player whose data is being deleted. */
  readonly others: readonly string[];
  /** There may be more than those. */
  readonly isPartial: boolean;
  /** When a clock came due that the sweep should have reached by now. */
  readonly overdue: number | undefined;
}

const COUNTED = 100;
const CLOCKS_CHECKED = 8;

export async function readStatus(service: Service, now: number): Promise<Status> {
  const { table } = service;
  const [entries, timers] = await Promise.all([
    soonest(table, COUNTED, "owed"),
    soonest(table, CLOCKS_CHECKED, "timer"),
  ]);
  const late = timers.filter(({ dueAt }) => Number(dueAt) < now - 5 * MINUTE);
  const keys = [...entries, ...late].filter(({ sk }) => sk === "match");
  const ids = [...new Set(keys.map(matchIdOf))];
  const found = await readMatches(table, ids);
  const owing = ids.flatMap((id, n): Status["owing"] => {
    const stored = found[n];
    if (stored instanceof Error) return [{ id }];
    const owed = stored && owedTo(stored);
    return owed && owed.debts.length > 0 ? [{ id, owed }] : [];
  });
  const events = await eventsOwing(service, [...entries, ...late]);
  // What cannot be read stays due however well the sweep runs.
  const unreadable = [
    ...owing.flatMap(({ id, owed }) => (owed ? [] : matchKey(id).pk)),
    ...events.flatMap(({ id, owed }) => (owed ? [] : eventKey(id).pk)),
  ];
  const missed = late.find(({ pk }) => !unreadable.includes(pk));
  return {
    owing: owing.sort((a, b) => (a.owed?.since ?? 0) - (b.owed?.since ?? 0)),
    events,
    others: entries.filter(({ sk }) => sk !== "match" && sk !== "event").map(({ pk }) => pk),
    isPartial: entries.length === COUNTED,
    overdue: missed && Number(missed.dueAt),
  };
}

export function lastNoticeOf({ ledger, seat }: Seated): Notice | null {
  return ledger.deliveries[seat].lastNotice;
}

/** A player and their recent games, in one server or in all. The latest to notify them comes first. */
export async function lookUpPlayer(
  service: Service,
  user: string,
  server?: string,
): Promise<{ player: Player; games: Seated[] }> {
  const player = await readPlayer(service.table, user);
  const latest = (game: Seated): number => lastNoticeOf(game)?.at ?? game.match.startedAt;
  const games = (await latestGames(service, player))
    .filter(({ match }) => server === undefined || placeOf(match)?.server === server)
    .sort((a, b) => latest(b) - latest(a));
  return { player, games };
}
