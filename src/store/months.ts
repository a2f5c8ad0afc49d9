/** How each player has done in a server this month. A new month writes over the last. */
import * as z from "zod/mini";
import { NO_GAMES, type Tally, tallied, tallySchema } from "../match/player.ts";
import { isoDate } from "../system/time.ts";
import { getAll, type Table } from "./database.ts";
import { changeDocument, type Document, decodeDocument } from "./documents.ts";
import { orUnreadable } from "./format.ts";
import { playerKey } from "./players.ts";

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
