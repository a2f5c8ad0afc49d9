/** What the tables are made of: a player's month in a server, their head-to-heads, and their ranks. */
import * as z from "zod/mini";
import { playerIdOf, playerKey, rowKey } from "../player/kinds/players.ts";
import { NO_GAMES, type Player, type Tally, tallied, tallySchema } from "../player/model/player.ts";
import { rankOf } from "../player/model/rating.ts";
import { getAll, type Key, query, queryFirst, type Table } from "../store/database.ts";
import { changeDocument, type Document, decodeDocument, readDocument } from "../store/documents.ts";
import { orUnreadable } from "../store/format.ts";
import { putRow } from "../store/rows.ts";
import { isoDate } from "../system/time.ts";

const schema = z.object({ month: z.string(), tally: tallySchema, counted: z.array(z.string()) });
type Month = z.infer<typeof schema>;

/** Such as `2027-01`, by UTC. */
export function monthOf(time: number): string {
  return isoDate(time).slice(0, 7);
}

export function monthList(server: string, month: string): string {
  return `month#${server}#${month}`;
}

/** By points, and then by the fewest losses. */
export function monthRank({ wins, draws, losses }: Tally): number {
  return (2 * wins + draws) * 10_000 - losses;
}

export function monthDocument(player: string, server: string): Document<Month> {
  return {
    key: { pk: playerKey(player).pk, sk: `month#${server}` },
    schema,
    blank: { month: "", tally: NO_GAMES, counted: [] },
    attributes: ({ month, tally }) => ({ list: monthList(server, month), rank: monthRank(tally) }),
  };
}

/** It remembers more games than a player can have open, so none is counted twice. */
export async function countMonth(
  table: Table,
  { player, server }: { player: string; server: string },
  { id, at, points }: { id: string; at: number; points: number },
): Promise<void> {
  const month = monthOf(at);
  await changeDocument(table, monthDocument(player, server), (known) => {
    if (known.month > month || known.counted.includes(id)) return known;
    const tally = tallied(known.month === month ? known.tally : NO_GAMES, points);
    return { month, tally, counted: [id, ...known.counted].slice(0, 64) };
  });
}

/** In the order of the players. Undefined for one who has not played there in that month. */
export async function readMonths(
  table: Table,
  players: readonly string[],
  { server, month }: { server: string; month: string },
): Promise<(Tally | undefined)[]> {
  const documents = players.map((player) => monthDocument(player, server));
  const items = await getAll(
    table,
    documents.map(({ key }) => key),
  );
  return documents.map((document, n) => {
    const read = orUnreadable(() => decodeDocument(document, items[n]).value);
    return read instanceof Error || read.month !== month ? undefined : read.tally;
  });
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
