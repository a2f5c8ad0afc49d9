import { rowKey } from "../player/kinds/players.ts";
import { query, type Table } from "../store/database.ts";
import type { Document } from "../store/documents.ts";
import { putRow } from "../store/rows.ts";
import { type DailyPost, newPost, postSchema } from "./model/post.ts";

export function postDocument(server: string): Document<DailyPost> {
  const key = { pk: `server#${server}`, sk: "puzzle-post" };
  return { key, schema: postSchema, blank: newPost(server) };
}

export interface Solvers {
  readonly solved: number;
  readonly madePar: number;
}

function listOf(server: string, day: number): string {
  return `solvers#${server}#${day}`;
}

/** Only today and yesterday are ever counted, so a player has two rows, and writes over the older. */
export function putSolver(
  table: Table,
  user: string,
  { server, day, overPar }: { server: string; day: number; overPar: number },
): Promise<void> {
  const key = rowKey(user, `solved#${day % 2}`);
  return putRow(table, { ...key, list: listOf(server, day), rank: overPar });
}

export async function countSolvers(table: Table, server: string, day: number): Promise<Solvers> {
  const count = { solved: 0, madePar: 0 };
  for await (const { rank } of query(table, { index: "list", partition: listOf(server, day) })) {
    count.solved++;
    if (rank === 0) count.madePar++;
  }
  return count;
}
