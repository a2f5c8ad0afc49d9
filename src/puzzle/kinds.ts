import { query, type Table } from "../store/database.ts";
import { putRow } from "../store/items.ts";
import { defineKind, itemsOf, jsonData, ownerOf, ROW } from "../store/kind.ts";
import { WEEKS_KEPT } from "../system/limits.ts";
import { dateOf } from "./model/calendar.ts";
import { newPost, postSchema, type Solvers } from "./model/post.ts";

export const dailyPostKind = defineKind({
  owner: "server",
  name: "puzzle-post",
  names: "nobody",
  shape: jsonData(postSchema),
  blank: newPost,
  follows: (later, earlier) => later.day > earlier.day,
});

/** That a player has solved a day's puzzle, for a server's daily post and for activity to count. */
export const solvedKind = defineKind({
  owner: "player",
  name: "solved",
  names: "its owner",
  shape: ROW,
});

function listOf(server: string, day: number): string {
  return `solvers#${server}#${day}`;
}

/** In place of a server's id. */
const ANYWHERE = "";

/** A later day takes over the row of one that is no longer counted. */
export function putSolver(
  table: Table,
  user: string,
  { server = ANYWHERE, day, overPar }: { server?: string; day: number; overPar: number },
): Promise<void> {
  // A row has one place in each index, so the whole bot's list is in the `server` one.
  const row = { list: listOf(server, day), server: listOf(ANYWHERE, day), rank: overPar };
  return putRow(table, solvedKind.at(user, String(day % (7 * WEEKS_KEPT))), row);
}

/** With no server, the whole bot's. */
export async function listSolvers(
  table: Table,
  server: string | undefined,
  day: number,
): Promise<string[]> {
  const [index, partition] = [server ? "list" : "server", listOf(server ?? ANYWHERE, day)] as const;
  const solvers: string[] = [];
  for await (const row of query(table, { index, partition })) solvers.push(ownerOf(row));
  return solvers;
}

export async function ownSolves(table: Table, user: string): Promise<object[]> {
  const solves: object[] = [];
  for await (const { list, rank } of query(table, itemsOf(solvedKind, user))) {
    const [, server, day] = String(list).split("#");
    solves.push({ date: dateOf(Number(day)), server: server || null, overPar: rank });
  }
  return solves;
}

export async function countSolvers(table: Table, server: string, day: number): Promise<Solvers> {
  const count = { solved: 0, madePar: 0 };
  for await (const { rank } of query(table, { index: "list", partition: listOf(server, day) })) {
    count.solved++;
    if (rank === 0) count.madePar++;
  }
  return count;
}
