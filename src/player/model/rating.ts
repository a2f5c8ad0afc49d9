import glicko2 from "glicko2-lite";
import * as z from "zod/mini";
import { WEEK } from "../../system/time.ts";

export const ratingSchema = z.object({
  rating: z.number(),
  deviation: z.number(),
  volatility: z.number(),
});

export type Rating = z.infer<typeof ratingSchema>;

/** What one game did to a rating, in the whole numbers that are shown. */
export const ratingChangeSchema = z.object({ from: z.number(), to: z.number() });
export type RatingChange = z.infer<typeof ratingChangeSchema>;

export const UNRATED: Rating = { rating: 1500, deviation: 350, volatility: 0.06 };

/** Glicko-2's ratio between its public and its internal scale. */
const SCALE = 173.7178;

/** Glicko-2, for one rating period. Points are 1, ½ or 0. */
export function rate(own: Rating, games: readonly { opponent: Rating; points: number }[]): Rating {
  const { rating, rd, vol } = glicko2(
    own.rating,
    own.deviation,
    own.volatility,
    games.map(({ opponent, points }) => [opponent.rating, opponent.deviation, points]),
  );
  return { rating, deviation: rd, volatility: vol };
}

/** A rating grows less certain with each whole week that its player does not play. */
export function rested(own: Rating, idle: number): Rating {
  const weeks = Math.max(0, Math.floor(idle / WEEK));
  const deviation = Math.hypot(own.deviation, Math.sqrt(weeks) * own.volatility * SCALE);
  return { ...own, deviation: Math.min(UNRATED.deviation, deviation) };
}

export function isProvisional({ deviation }: Rating): boolean {
  return deviation > 110;
}

/** A place on a leaderboard: every settled rating comes before one that may be a lucky game's. */
export function rankOf(own: Rating): number {
  return own.rating + (isProvisional(own) ? 0 : 10_000);
}
