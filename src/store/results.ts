/** What finished games leave under a player's key: a row for each game, opponent and server. */

import * as z from "zod/mini";
import { NO_GAMES, type Player, type Tally, tallied, tallySchema } from "../match/player.ts";
import { rankOf } from "../match/rating.ts";
import { type Item, type Key, type Query, query, queryFirst, type Table } from "./database.ts";
import { changeDocument, type Document, readDocument } from "./documents.ts";
import { playerIdOf, playerKey } from "./players.ts";
import { lastPartOf, putRow, rowsUnder, timedKey } from "./rows.ts";

export function rowKey(player: string, sk: string): Key {
  return { pk: playerKey(player).pk, sk };
}

type RowKind = "game" | "versus" | "rank" | "month" | "entry" | "solved";

function rowsOf(player: string, kind: RowKind): Query {
  return rowsUnder(playerKey(player).pk, kind);
}

export interface HistoryRow {
  readonly key: Key;
  readonly match: string;
  /** Where to go on from, for the next page. */
  readonly cursor: string;
}

export function addToHistory(
  table: Table,
  player: string,
  { id, at }: { id: string; at: number },
): Promise<void> {
  return putRow(table, rowKey(player, timedKey("game", at, id)));
}

/** A page of finished games, newest first. */
export async function readHistory(
  table: Table,
  player: string,
  limit: number,
  cursor?: string,
): Promise<HistoryRow[]> {
  const after = cursor ? rowKey(player, `game#${cursor}`) : undefined;
  const rows = await queryFirst(table, limit, {
    ...rowsOf(player, "game"),
    descending: true,
    after,
  });
  return rows.map(({ pk, sk }) => ({
    key: { pk, sk },
    match: lastPartOf({ pk, sk }),
    cursor: sk.slice("game#".length),
  }));
}

const versusSchema = z.object({ tally: tallySchema, counted: z.array(z.string()) });

export function versusKey(player: string, opponent: string): Key {
  return rowKey(player, `versus#${opponent}`);
}

export function versusDocument(
  player: string,
  opponent: string,
): Document<z.infer<typeof versusSchema>> {
  const blank = { tally: NO_GAMES, counted: [] };
  return { key: versusKey(player, opponent), schema: versusSchema, blank };
}

export async function readVersus(table: Table, player: string, opponent: string): Promise<Tally> {
  return (await readDocument(table, versusDocument(player, opponent))).value.tally;
}

/** It remembers more games than two players can have open, so none is counted twice. */
export async function countVersus(
  table: Table,
  [player, opponent]: readonly [string, string],
  { id, points }: { id: string; points: number },
): Promise<void> {
  await changeDocument(table, versusDocument(player, opponent), (versus) => {
    if (versus.counted.includes(id)) return versus;
    return { tally: tallied(versus.tally, points), counted: [id, ...versus.counted].slice(0, 64) };
  });
}

export function ranksList(server: string): string {
  return `ranks#${server}`;
}

export async function putRanks(table: Table, { id, servers, rating }: Player): Promise<void> {
  for (const server of servers) {
    const rank = Math.round(rankOf(rating));
    await putRow(table, { ...rowKey(id, `rank#${server}`), list: ranksList(server), rank });
  }
}

/** Candidates for a leaderboard, best first. */
export async function topRanked(table: Table, list: string, limit: number): Promise<string[]> {
  const wanted = { index: "list", partition: list, descending: true } as const;
  return (await queryFirst(table, limit, wanted)).map(playerIdOf);
}

export async function countAhead(table: Table, list: string, rank: number): Promise<number> {
  const wanted = { partition: list, where: "#sort > :rank", values: { rank: Math.round(rank) } };
  let ahead = 0;
  for await (const _ of query(table, { ...wanted, index: "list" })) ahead++;
  return ahead;
}

export function readRows(table: Table, player: string, kind: RowKind): AsyncGenerator<Item> {
  return query(table, rowsOf(player, kind));
}
