/** What a player's item keeps of the daily puzzle, whose rules are in `puzzle/`. */

import * as z from "zod/mini";
import { FIRST_DATE } from "../../system/limits.ts";
import { DAY } from "../../system/time.ts";

const scoreSchema = z.object({ kind: z.literal("scored"), turns: z.number(), tries: z.number() });

export type Score = z.infer<typeof scoreSchema>;

export const attemptSchema = z.object({
  day: z.number(),
  /** What its buttons carry. It is 0 until the first change. */
  version: z.number(),
  /** This try's. */
  moves: z.array(z.string()),
  tries: z.number(),
  /** It is open until its first finish, or until the solution has been shown. */
  standing: z.union([z.object({ kind: z.enum(["open", "shown"]) }), scoreSchema]),
  /** The last in which it was played before that, whose daily post will count it. */
  server: z.optional(z.string()),
});

export type Attempt = z.infer<typeof attemptSchema>;

export const runSchema = z.object({ first: z.number(), last: z.number() });

export type Run = z.infer<typeof runSchema>;

export const progressSchema = z.object({
  /** Counts every change to any attempt, so that no two positions' buttons carry one number. */
  version: z.number(),
  /** What made the last change. Handled again, it is answered as it was the first time. */
  act: z.optional(z.string()),
  /** The one changed last comes first. */
  attempts: z.array(attemptSchema),
  solved: z.number(),
  madePar: z.number(),
  runs: z.array(runSchema),
  bestStreak: z.number(),
});

export type Progress = z.infer<typeof progressSchema>;

export const NO_PROGRESS: Progress = {
  version: 0,
  attempts: [],
  solved: 0,
  madePar: 0,
  runs: [],
  bestStreak: 0,
};

export function dayAt(time: number): number {
  return Math.floor((time - Date.parse(FIRST_DATE)) / DAY) + 1;
}

export function isPuzzleUnderWay({ attempts }: Progress, now: number): boolean {
  return attempts.some(
    ({ day, moves, standing }) =>
      day === dayAt(now) && moves.length > 0 && standing.kind === "open",
  );
}
