/** What the worker owes, and whether it is keeping up. */

import { eventKey, eventKind, readEvents } from "../../event/kinds/events.ts";
import { gamesOwed } from "../../event/model/ledger.ts";
import { matchKey, matchKind, readMatches } from "../../match/kinds/matches.ts";
import { leftoverKind } from "../../player/kinds/leftovers.ts";
import type { Table } from "../../store/database.ts";
import { soonest } from "../../store/due.ts";
import { UnreadableItem } from "../../store/format.ts";
import { readAll } from "../../store/items.ts";
import { type Kind, ownerOf } from "../../store/kind.ts";
import { type Refused, refuse } from "../../system/refusal.ts";
import { MINUTE } from "../../system/time.ts";
import type { Admin } from "./access.ts";
import { type Owed, owedTo } from "./games.ts";

export interface Status {
  /** The longest owed first. A match or an event that cannot be read has no `owed`. */
  readonly owing: readonly { readonly id: string; readonly owed?: Owed }[];
  readonly events: readonly EventOwing[];
  /** The keys of unreadable items that a deletion has had to leave. */
  readonly leftovers: readonly string[];
  /** The keys of whatever else is waiting, such as a player whose data is being deleted. */
  readonly others: readonly string[];
  /** There may be more than those. */
  readonly isPartial: boolean;
  /** When a clock came due that the sweep should have reached by now. */
  readonly overdue: number | undefined;
}

interface EventOwing {
  readonly id: string;
  readonly owed?: { readonly games: number; readonly tries: number };
}

const COUNTED = 100;
const CLOCKS_CHECKED = 8;
const TOLD_APART = [matchKind, eventKind, leftoverKind].map(({ name }) => name);

export async function readStatus(admin: Admin): Promise<Status | Refused<"not-operator">> {
  const { table, act } = admin;
  if (!admin.isOperator) return refuse("not-operator");
  const [entries, timers] = await Promise.all([
    soonest(table, COUNTED, "owed"),
    soonest(table, CLOCKS_CHECKED, "timer"),
  ]);
  const late = timers.filter(({ dueAt }) => Number(dueAt) < act.at - 5 * MINUTE);
  const idsOfKind = ({ name }: Kind): string[] => [
    ...new Set([...entries, ...late].filter(({ sk }) => sk === name).map(ownerOf)),
  ];
  const owing = await matchesOwing(table, idsOfKind(matchKind));
  const events = await eventsOwing(table, idsOfKind(eventKind));
  // What cannot be read stays due however well the sweep runs.
  const unreadable = [
    ...owing.flatMap(({ id, owed }) => (owed ? [] : matchKey(id).pk)),
    ...events.flatMap(({ id, owed }) => (owed ? [] : eventKey(id).pk)),
  ];
  const missed = late.find(({ pk }) => !unreadable.includes(pk));
  return {
    owing,
    events,
    leftovers: await leftoversOf(table, idsOfKind(leftoverKind)),
    others: entries.filter(({ sk }) => !TOLD_APART.includes(sk)).map(({ pk }) => pk),
    isPartial: entries.length === COUNTED,
    overdue: missed && Number(missed.dueAt),
  };
}

async function matchesOwing(table: Table, ids: readonly string[]): Promise<Status["owing"]> {
  const found = await readMatches(table, ids);
  const owing = ids.flatMap((id, n): Status["owing"] => {
    const stored = found[n];
    if (stored instanceof UnreadableItem) return [{ id }];
    const owed = stored && owedTo(stored);
    return owed && owed.debts.length > 0 ? [{ id, owed }] : [];
  });
  return owing.sort((a, b) => (a.owed?.since ?? 0) - (b.owed?.since ?? 0));
}

async function eventsOwing(table: Table, ids: readonly string[]): Promise<EventOwing[]> {
  const found = await readEvents(table, ids);
  return ids.flatMap((id, n): EventOwing[] => {
    const stored = found[n];
    if (stored instanceof UnreadableItem) return [{ id }];
    if (!stored) return [];
    const owed = {
      games: gamesOwed(stored.event, stored.ledger).length,
      tries: stored.ledger.tries,
    };
    return owed.games + owed.tries > 0 ? [{ id, owed }] : [];
  });
}

async function leftoversOf(table: Table, ids: readonly string[]): Promise<string[]> {
  const found = await readAll(
    table,
    ids.map((id) => leftoverKind.at(id)),
  );
  const keys = found.flatMap((one) =>
    one instanceof UnreadableItem ? one.key : (one?.item ?? []),
  );
  return [...new Set(keys.map(({ pk, sk }) => `${pk} ${sk}`))];
}
