/**
 * Activity is rows, and not counters, because a row that is written twice still counts once. Each
 * is in the `list` index for the whole bot, and in the `server` index for its server.
 */

import { matchesIn } from "../match/kinds/lists.ts";
import { matchKind } from "../match/kinds/matches.ts";
import { peopleIn } from "../match/model/occupant.ts";
import { type Item, query, type Table } from "../store/database.ts";
import { orUnreadable } from "../store/format.ts";
import { itemsAt, putRow } from "../store/items.ts";
import { type Attributes, defineKind, type Kind, ownerOf, ROW } from "../store/kind.ts";
import { WEEKS_KEPT } from "../system/limits.ts";
import { weeksPlayed } from "./model.ts";

/** `played#SLOT#SERVER`: that someone played there in a week. A later week takes over the slot. */
export const playedKind = defineKind({
  owner: "player",
  name: "played",
  names: "its owner",
  shape: ROW,
});

/** That a game between people ended with a result. Its rank is 1 if it was lost on time. */
export const finishedKind = defineKind({
  owner: "match",
  name: "finished",
  names: "nobody",
  shape: ROW,
});

/** A week in a server. With none, it is written outside any server, and read for the whole bot. */
export interface Span {
  readonly week: number;
  readonly server: string | undefined;
}

function listsOf({ name }: Kind, { week, server }: Span): { list: string; server?: string } {
  return { list: `${name}#${week}`, server: server && `${name}#${week}#${server}` };
}

function rowOf(kind: Kind, span: Span, rank: number): Attributes {
  return { ...listsOf(kind, span), rank };
}

async function rowsIn(table: Table, kind: Kind, span: Span): Promise<Item[]> {
  const { list, server } = listsOf(kind, span);
  const rows: Item[] = [];
  const wanted = { index: server ? "server" : "list", partition: server ?? list } as const;
  for await (const row of query(table, wanted)) rows.push(row);
  return rows;
}

/** Its rank is its week. */
export function putPlayed(table: Table, player: string, span: Span): Promise<void> {
  const address = playedKind.at(player, String(span.week % WEEKS_KEPT), span.server ?? "");
  return putRow(table, address, rowOf(playedKind, span, span.week));
}

export function putFinished(
  table: Table,
  { id, isLostOnTime }: { id: string; isLostOnTime: boolean },
  span: Span,
): Promise<void> {
  return putRow(table, finishedKind.at(id), rowOf(finishedKind, span, Number(isLostOnTime)));
}

/** For the whole bot, a player comes once for each server that they played in. */
export async function listPlayers(table: Table, span: Span): Promise<string[]> {
  return (await rowsIn(table, playedKind, span)).map(ownerOf);
}

/** By week, those who have moved in games that go on. A game writes those rows only as it ends. */
export async function listStillPlaying(
  table: Table,
  server: string | undefined,
): Promise<Map<number, Set<string>>> {
  const live = query(table, matchesIn("live", server));
  const byWeek = new Map<number, Set<string>>();
  for await (const item of itemsAt(table, live)) {
    const stored = orUnreadable(() => matchKind.decode(item));
    if (stored instanceof Error || stored.match.kind !== "started" || stored.match.helped) continue;
    for (const { id } of peopleIn(stored.match)) {
      for (const week of weeksPlayed(stored.match, id))
        byWeek.set(week, (byWeek.get(week) ?? new Set<string>()).add(id));
    }
  }
  return byWeek;
}

export async function countFinished(
  table: Table,
  span: Span,
): Promise<{ games: number; lostOnTime: number }> {
  const rows = await rowsIn(table, finishedKind, span);
  return { games: rows.length, lostOnTime: rows.filter(({ rank }) => rank === 1).length };
}
