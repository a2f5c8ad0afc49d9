/** A server's daily post: whether it is wanted, and when it is due. */
import { createHash } from "node:crypto";
import * as z from "zod/mini";
import { dayAt } from "../../player/model/puzzles.ts";
import { HOUR } from "../../system/time.ts";
import { dawnOf } from "./calendar.ts";

export const postSchema = z.object({
  server: z.string(),
  /** It is `lost` once its channel has refused it, and until it is set up again. */
  state: z.enum(["off", "on", "lost"]),
  /** Where it was asked for, which serves while the server has no lobby. */
  channel: z.string(),
  locale: z.string(),
  /** The latest day that was posted. */
  day: z.number(),
});

export type DailyPost = z.infer<typeof postSchema>;

export function newPost(server: string): DailyPost {
  return { server, state: "off", channel: "", locale: "", day: 0 };
}

/** Each server has its own time in the day's first hour, so that they do not all post at once. */
export function timeToPost(server: string, day: number): number {
  return dawnOf(day) + (createHash("sha256").update(server).digest().readUInt32BE() % HOUR);
}

/** The day to post next. One that was missed is never posted. */
export function nextDay({ day }: DailyPost, now: number): number {
  return Math.max(day + 1, dayAt(now));
}

/** How many in a server have solved a day's puzzle. */
export interface Solvers {
  readonly solved: number;
  readonly madePar: number;
}
