/** What the tables are made of: a player's head-to-heads, their month in a server, and their ranks. */
import * as z from "zod/mini";
import { NO_GAMES, type Player, type Tally, tallied, tallySchema } from "../player/model/player.ts";
import { rankOf } from "../player/model/rating.ts";
import { query, remove, type Table } from "../store/database.ts";
import { change, putRow, read, readAll } from "../store/items.ts";
import { defineKind, idsOf, jsonData, ownerOf, ROW } from "../store/kind.ts";
import { isoDate } from "../system/time.ts";

/** More games than a player can have open, so none is counted twice. */
const REMEMBERED = 64;

const versusSchema = z.object({ tally: tallySchema, counted: z.array(z.string()) });
type Versus = z.infer<typeof versusSchema>;

/** `versus#OPPONENT`. */
export const versusKind = defineKind({
  owner: "player",
  name: "versus",
  // The opponent's copy goes with the games between the two: see `forgetVersus`.
  names: "its owner",
  shape: jsonData(versusSchema),
  blank: (): Versus => ({ tally: NO_GAMES, counted: [] }),
  follows: (later, earlier) =>
    (["wins", "losses", "draws"] as const).every((n) => later.tally[n] >= earlier.tally[n]),
});

export async function readVersus(table: Table, player: string, opponent: string): Promise<Tally> {
  return (await read(table, versusKind.at(player, opponent))).tally;
}

export async function countVersus(
  table: Table,
  [player, opponent]: readonly [string, string],
  { id, points }: { id: string; points: number },
): Promise<void> {
  await change(table, versusKind.at(player, opponent), (versus) => {
    if (versus.counted.includes(id)) return versus;
    const counted = [id, ...versus.counted].slice(0, REMEMBERED);
    return { tally: tallied(versus.tally, points), counted };
  });
}

export async function forgetVersus(table: Table, one: string, other: string): Promise<void> {
  await remove(table, versusKind.at(one, other).key);
  await remove(table, versusKind.at(other, one).key);
}

const monthSchema = z.object({
  month: z.string(),
  tally: tallySchema,
  counted: z.array(z.string()),
});
type Month = z.infer<typeof monthSchema>;

/** `month#SERVER`. A new month writes over the last. */
export const monthKind = defineKind({
  owner: "player",
  name: "month",
  names: "its owner",
  shape: jsonData(monthSchema),
  blank: (): Month => ({ month: "", tally: NO_GAMES, counted: [] }),
  attributes: ({ month, tally }, key) => ({
    list: monthList(idsOf(key).join(), month),
    rank: monthRank(tally),
  }),
  follows: (later, earlier) => later.counted.includes(earlier.counted[0] ?? ""),
});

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

export async function countMonth(
  table: Table,
  { player, server }: { player: string; server: string },
  { id, at, points }: { id: string; at: number; points: number },
): Promise<void> {
  const month = monthOf(at);
  await change(table, monthKind.at(player, server), (known) => {
    if (known.month > month || known.counted.includes(id)) return known;
    const tally = tallied(known.month === month ? known.tally : NO_GAMES, points);
    return { month, tally, counted: [id, ...known.counted].slice(0, REMEMBERED) };
  });
}

/** In the order of the players. Undefined for one who has not played there in that month. */
export async function readMonths(
  table: Table,
  players: readonly string[],
  { server, month }: { server: string; month: string },
): Promise<(Tally | undefined)[]> {
  const addresses = players.map((player) => monthKind.at(player, server));
  return (await readAll(table, addresses)).map((one) =>
    one instanceof Error || one.month !== month ? undefined : one.tally,
  );
}

/** `rank#SERVER`: a place in that server's index of ratings. */
export const rankKind = defineKind({
  owner: "player",
  name: "rank",
  names: "its owner",
  shape: ROW,
});

export function ranksList(server: string): string {
  return `ranks#${server}`;
}

export async function putRanks(table: Table, { id, servers, rating }: Player): Promise<void> {
  const rank = Math.round(rankOf(rating));
  for (const server of servers) {
    await putRow(table, rankKind.at(id, server), { list: ranksList(server), rank });
  }
}

/** Whether a user is to be passed over, as if they had no place. */
type IsLeftOut = (user: string) => boolean;

/** Candidates for a leaderboard, best first. */
export async function topRanked(
  table: Table,
  list: string,
  limit: number,
  isLeftOut: IsLeftOut,
): Promise<string[]> {
  const wanted = { index: "list", partition: list, descending: true, pageSize: limit } as const;
  const top: string[] = [];
  for await (const row of query(table, wanted)) {
    if (!isLeftOut(ownerOf(row)) && top.push(ownerOf(row)) === limit) break;
  }
  return top;
}

export async function countAhead(
  table: Table,
  list: string,
  rank: number,
  isLeftOut: IsLeftOut,
): Promise<number> {
  const wanted = { partition: list, where: "#sort > :rank", values: { rank: Math.round(rank) } };
  let ahead = 0;
  for await (const row of query(table, { ...wanted, index: "list" })) {
    if (!isLeftOut(ownerOf(row))) ahead++;
  }
  return ahead;
}
