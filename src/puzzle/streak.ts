/** Days solved one after another. */
import * as z from "zod/mini";

export const runSchema = z.object({ first: z.number(), last: z.number() });
type Run = z.infer<typeof runSchema>;

/**
 * Adds a solved day. Yesterday's puzzle may be finished after today's, and then joins two runs, so
 * the latest two are kept, the older first.
 */
export function withDay(runs: readonly Run[], day: number): Run[] {
  const first = runs.find((run) => run.last === day - 1)?.first ?? day;
  const last = runs.find((run) => run.first === day + 1)?.last ?? day;
  const others = runs.filter((run) => run.last < first || run.first > last);
  return [...others, { first, last }].sort((a, b) => a.first - b.first).slice(-2);
}

export function lengthOf({ first, last }: Run): number {
  return last - first + 1;
}
