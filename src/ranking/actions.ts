import { readPlayers, readRows } from "../player/kinds/players.ts";
import { type Player, ratingOf, type Tally } from "../player/model/player.ts";
import { rankOf } from "../player/model/rating.ts";
import { decodeDocument } from "../store/documents.ts";
import { lastPartOf } from "../store/rows.ts";
import type { Service } from "../store/service.ts";
import {
  countAhead,
  monthDocument,
  monthList,
  monthOf,
  monthRank,
  ranksList,
  readMonths,
  topRanked,
} from "./kinds.ts";

export const PERIODS = ["all", "month"] as const;
export type Period = (typeof PERIODS)[number];

export interface Standing {
  readonly place: number;
  readonly player: Player;
  /** For a month, its rated games in the server. Otherwise every game between people. */
  readonly tally: Tally;
}

export interface Ranking {
  readonly best: readonly Standing[];
  /** The reader's, if they have one. */
  readonly own: Standing | undefined;
}

const PLACES = 10;
/** The index lags, so it gives more candidates than there are places and the items decide. */
const CANDIDATES = 40;

export async function ranking(
  { table }: Service,
  { server, period, reader }: { server: string; period: Period; reader: string },
  now: number,
): Promise<Ranking> {
  const month = monthOf(now);
  const list = period === "month" ? monthList(server, month) : ranksList(server);
  const top = await topRanked(table, list, CANDIDATES);
  const ids = [...new Set([...top, reader])];
  const [players, tallies] = await Promise.all([
    readPlayers(table, ids),
    period === "month" ? readMonths(table, ids, { server, month }) : undefined,
  ]);
  const ranked = players.flatMap((player, n) => {
    if (player instanceof Error || player.erasing) return [];
    const tally = tallies ? tallies[n] : player.servers.includes(server) && player.tally;
    if (!tally) return [];
    return { player, tally, rank: tallies ? monthRank(tally) : rankOf(ratingOf(player, now)) };
  });
  const standings = ranked
    .sort((a, b) => b.rank - a.rank)
    .map((one, n) => ({ ...one, place: n + 1 }));
  const own = standings.find(({ player }) => player.id === reader);
  const isFarDown = own && top.length === CANDIDATES && !top.includes(reader);
  return {
    best: standings.slice(0, PLACES),
    own: isFarDown ? { ...own, place: (await countAhead(table, list, own.rank)) + 1 } : own,
  };
}

/** A player's latest month in each server, for their own data. */
export async function ownMonths({ table }: Service, user: string): Promise<object[]> {
  const months: object[] = [];
  for await (const item of readRows(table, user, "month")) {
    const server = lastPartOf(item);
    const { month, tally } = decodeDocument(monthDocument(user, server), item).value;
    months.push({ server, month, tally });
  }
  return months;
}
