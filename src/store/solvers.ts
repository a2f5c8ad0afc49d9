/** Who has solved a day's puzzle in a server. Like a rank, it is a row under the player's own key. */
import { query, type Table } from "./database.ts";
import { rowKey } from "./results.ts";
import { putRow } from "./rows.ts";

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
