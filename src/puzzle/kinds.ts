import { query, type Table } from "../store/database.ts";
import { putRow } from "../store/items.ts";
import { defineKind, jsonData, ROW } from "../store/kind.ts";
import { newPost, postSchema, type Solvers } from "./model/post.ts";

export const dailyPostKind = defineKind({
  owner: "server",
  name: "puzzle-post",
  names: "nobody",
  shape: jsonData(postSchema),
  blank: newPost,
  follows: (later, earlier) => later.day > earlier.day,
});

/** That a player has solved a day's puzzle in a server, for its daily post to count. */
export const solvedKind = defineKind({
  owner: "player",
  name: "solved",
  names: "its owner",
  shape: ROW,
});

function listOf(server: string, day: number): string {
  return `solvers#${server}#${day}`;
}

/** Only today and yesterday are ever counted, so a player has two rows, and writes over the older. */
export function putSolver(
  table: Table,
  user: string,
  { server, day, overPar }: { server: string; day: number; overPar: number },
): Promise<void> {
  const row = { list: listOf(server, day), rank: overPar };
  return putRow(table, solvedKind.at(user, String(day % 2)), row);
}

export async function countSolvers(table: Table, server: string, day: number): Promise<Solvers> {
  const count = { solved: 0, madePar: 0 };
  for await (const { rank } of query(table, { index: "list", partition: listOf(server, day) })) {
    count.solved++;
    if (rank === 0) count.madePar++;
  }
  return count;
}
