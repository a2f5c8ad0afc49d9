/** What anyone may know of how players have done. */

import { countEventsWon } from "../event/actions/finding.ts";
import { readPlayer, readPlayers } from "../player/kinds/players.ts";
import { type Player, ratingOf, type Tally } from "../player/model/player.ts";
import { dayAt, type Progress } from "../player/model/puzzles.ts";
import { type Rating, rankOf } from "../player/model/rating.ts";
import type { Caller } from "../player/request.ts";
import { streakOf } from "../puzzle/model/progress.ts";
import { digestIn, readBans } from "../server/kinds.ts";
import { query } from "../store/database.ts";
import { idsOf, itemsOf } from "../store/kind.ts";
import { type Refused, refuse } from "../system/refusal.ts";
import {
  countAhead,
  monthKind,
  monthList,
  monthOf,
  monthRank,
  ranksList,
  readMonths,
  readVersus,
  topRanked,
} from "./kinds.ts";

export const PERIODS = ["all", "month"] as const;
export type Period = (typeof PERIODS)[number];

export interface Placing {
  /** Players with the same figures share it, and the places after it are skipped. */
  readonly place: number;
  readonly user: string;
  readonly name: string;
  readonly rating: Rating;
  /** For a month, its rated games in the server. Otherwise every game between people. */
  readonly tally: Tally;
}

export interface Ranking {
  readonly period: Period;
  readonly best: readonly Placing[];
  /** The reader's, if they have one. */
  readonly own: Placing | undefined;
}

const PLACES = 10;
/** The index lags, so it gives more candidates than there are places and the items decide. */
const CANDIDATES = 40;

/** The leaderboard of the server that the caller is in. */
export async function readRanking(
  { table, player: { id: reader }, here: { server }, act }: Caller,
  period: Period,
): Promise<Ranking | Refused<"not-in-server">> {
  if (!server) return refuse("not-in-server");
  const month = monthOf(act.at);
  const list = period === "month" ? monthList(server, month) : ranksList(server);
  // Their rows stay, so that lifting a ban gives back the place.
  const bans = await readBans(table, server);
  const isBanned = (user: string): boolean => bans.has(digestIn(server, user));
  const top = await topRanked(table, list, CANDIDATES, isBanned);
  const ids = [...new Set([...top, reader])];
  const [players, tallies] = await Promise.all([
    readPlayers(table, ids),
    period === "month" ? readMonths(table, ids, { server, month }) : undefined,
  ]);
  const ranked = players.flatMap((player, n) => {
    if (player instanceof Error || player.erasing || isBanned(player.id)) return [];
    const tally = tallies ? tallies[n] : player.servers.includes(server) && player.tally;
    if (!tally) return [];
    const rating = ratingOf(player, act.at);
    const rank = tallies ? monthRank(tally) : Math.round(rankOf(rating));
    const name = player.nicknames?.[server] ?? player.name;
    return { user: player.id, name, rating, tally, rank };
  });
  const placings = ranked
    .sort((a, b) => b.rank - a.rank)
    .map((one, _, all) => ({ ...one, place: 1 + all.findIndex(({ rank }) => rank === one.rank) }));
  const own = placings.find(({ user }) => user === reader);
  const isFarDown = own && top.length === CANDIDATES && !top.includes(reader);
  return {
    period,
    best: placings.slice(0, PLACES),
    own: isFarDown
      ? { ...own, place: (await countAhead(table, list, own.rank, isBanned)) + 1 }
      : own,
  };
}

export interface Stats extends Pick<Player, "id" | "tally" | "levels"> {
  /** Undefined before their first rated game. */
  readonly rating: Rating | undefined;
  readonly puzzles: Pick<Progress, "solved" | "madePar" | "bestStreak"> & {
    readonly streak: number;
  };
  readonly eventsWon: number;
  /** The caller's record against them. */
  readonly versus: Tally | undefined;
}

export async function readStats(caller: Caller, id: string): Promise<Stats> {
  const { table, player: self, act } = caller;
  const [player, eventsWon, versus] = await Promise.all([
    readPlayer(table, id),
    countEventsWon(caller, id),
    id === self.id ? undefined : readVersus(table, self.id, id),
  ]);
  const { solved, madePar, bestStreak } = player.puzzles;
  return {
    id,
    tally: player.tally,
    levels: player.levels,
    rating: player.ratedAt === null ? undefined : ratingOf(player, act.at),
    puzzles: { solved, madePar, bestStreak, streak: streakOf(player.puzzles, dayAt(act.at)) },
    eventsWon,
    versus,
  };
}

/** The caller's latest month in each server, for their own data. */
export async function ownMonths({ table, player }: Caller): Promise<object[]> {
  const months: object[] = [];
  for await (const item of query(table, itemsOf(monthKind, player.id))) {
    const { month, tally } = monthKind.decode(item);
    months.push({ server: idsOf(item)[0], month, tally });
  }
  return months;
}
