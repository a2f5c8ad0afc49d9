/** A player's allowances of time: days away, and being spared when no reminder can reach them. */

import { LIMITS } from "../../system/limits.ts";
import { type Refused, refuse } from "../../system/refusal.ts";
import { DAY } from "../../system/time.ts";
import type { Player } from "./player.ts";

export function isAway({ away }: Player, now: number): boolean {
  return away.until > now;
}

export function awayDaysLeft({ away }: Player, now: number): number {
  return LIMITS.awayDays - (away.year === new Date(now).getUTCFullYear() ? away.used : 0);
}

/** Only whole days beyond an absence already booked are charged, so asking twice costs once. */
export function goAway(player: Player, days: number, now: number): Player | Refused<"away-spent"> {
  const { from, until } = isAway(player, now) ? player.away : { from: now, until: now };
  const cost = Math.round(days - (until - now) / DAY);
  if (cost <= 0) return player;
  const left = awayDaysLeft(player, now) - cost;
  if (left < 0) return refuse("away-spent");
  const year = new Date(now).getUTCFullYear();
  const away = { from, until: until + cost * DAY, year, used: LIMITS.awayDays - left };
  return { ...player, away };
}

/** Ends an absence early, and gives back its unused whole days. */
export function comeBack(player: Player, now: number): Player {
  const { away } = player;
  // An act that is handled late must not end an absence that was booked after it.
  if (!isAway(player, now) || now < away.from) return player;
  const unused = Math.floor((away.until - now) / DAY);
  return { ...player, away: { ...away, until: now, used: Math.max(0, away.used - unused) } };
}

/**
 * Spares a player the loss of a game in which they were last reached at `reachedAt`. So that being
 * unreachable is no way out of a lost game, this is rare, but it covers every game of one outage.
 */
export function spare(
  player: Player,
  reachedAt: number,
  now: number,
): Player | Refused<"spared-already"> {
  const { sparedAt } = player;
  if (sparedAt === null || now >= sparedAt + LIMITS.daysBetweenSparings * DAY) {
    return { ...player, sparedAt: now };
  }
  return reachedAt <= sparedAt ? player : refuse("spared-already");
}
