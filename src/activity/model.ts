import { gameOf, type StartedMatch } from "../match/model/match.ts";
import { seatOf } from "../match/model/occupant.ts";
import { DAY, WEEK } from "../system/time.ts";

/** One week's figures. They name nobody. */
export interface Week {
  /** Monday, at midnight UTC. */
  readonly start: number;
  readonly players: number;
  /** Those of its players who also played in the week before. */
  readonly cameBack: number;
  /** Games between people that ended with a result. */
  readonly games: number;
  readonly lostOnTime: number;
  readonly puzzles: number;
}

export interface Activity {
  readonly kind: "activity";
  /** Undefined for the whole bot. */
  readonly server: string | undefined;
  /** Oldest first. The last is not over yet. */
  readonly weeks: readonly Week[];
}

/** 1 January 1970 was a Thursday. */
const FIRST_MONDAY = 4 * DAY;

export function weekAt(time: number): number {
  return Math.floor((time - FIRST_MONDAY) / WEEK);
}

export function startOfWeek(week: number): number {
  return FIRST_MONDAY + week * WEEK;
}

/** Those in which they moved. Someone who walks away does not come back by losing on time. */
export function weeksPlayed(match: StartedMatch, player: string): number[] {
  const [seat, { turns }] = [seatOf(match, player), gameOf(match)];
  const own = match.playedAt.filter((_, turn) => turns[turn]?.seat === seat);
  return [...new Set(own.map(weekAt))];
}

export function percentLostOnTime({ games, lostOnTime }: Week): number {
  return games === 0 ? 0 : Math.round((100 * lostOnTime) / games);
}
