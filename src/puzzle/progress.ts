/** All that is kept of one player's puzzles: a few attempts, and totals. */
import * as z from "zod/mini";
import { isRefused, type Refused, refuse } from "../system/refusal.ts";
import {
  type Attempt,
  afterStep,
  attemptSchema,
  newAttempt,
  type Step,
  type StepRefusal,
  viewAt,
} from "./attempt.ts";
import { dayAt } from "./calendar.ts";
import { isSolved, type Puzzle } from "./puzzle.ts";
import { lengthOf, runSchema, withDay } from "./streak.ts";

/** Of earlier dates. Today's attempt and yesterday's are always kept. */
const PRACTICES_KEPT = 3;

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

export function attemptOn({ attempts }: Progress, day: number): Attempt {
  return attempts.find((attempt) => attempt.day === day) ?? newAttempt(day);
}

/** Midnight UTC is mid-evening for some, so a puzzle counts for a day more. */
function isRecent(day: number, today: number): boolean {
  return day >= today - 1;
}

/** Whether finishing would earn the day's score. If not, it is practice. */
export function counts({ day, standing }: Attempt, today: number): boolean {
  return standing.kind === "open" && isRecent(day, today);
}

/** A streak lasts for as long as the day after it can still be solved. */
export function streakOf(progress: Progress, today: number): number {
  const run = progress.runs.at(-1);
  if (!run) return 0;
  const isAlive = run.last >= today - 1 || counts(attemptOn(progress, run.last + 1), today);
  return isAlive ? lengthOf(run) : 0;
}

/** Whether yesterday's puzzle still counts, and the player has begun it or has a streak to save. */
export function isYesterdayDue(progress: Progress, today: number): boolean {
  const attempt = attemptOn(progress, today - 1);
  const savesStreak = progress.runs.some(({ last }) => last === today - 2);
  return counts(attempt, today) && (attempt.version > 0 || savesStreak);
}

export interface Asked {
  readonly day: number;
  /** The version of the attempt that the player was looking at. */
  readonly seen: number;
  readonly step: Step;
  readonly server?: string | undefined;
}

export type ProgressRefusal = StepRefusal | Refused<"old-board">;

export function advance(
  progress: Progress,
  puzzle: Puzzle,
  { day, seen, step, server }: Asked,
  act: { readonly id: string; readonly at: number },
): Progress | ProgressRefusal {
  if (progress.act === act.id) return progress;
  const before = attemptOn(progress, day);
  if (seen !== before.version) return refuse("old-board");
  const today = dayAt(act.at);
  const placed = server && counts(before, today) ? { ...before, server } : before;
  const after = afterStep(placed, puzzle, step);
  return isRefused(after) ? after : judge({ ...progress, act: act.id }, puzzle, after, today);
}

/** Keeps an attempt, and scores it if this is the finish that counts. */
function judge(progress: Progress, puzzle: Puzzle, after: Attempt, today: number): Progress {
  if (!counts(after, today) || !isSolved(viewAt(puzzle, after))) {
    return withAttempt(progress, after, today);
  }
  const turns = after.moves.length;
  const runs = withDay(progress.runs, after.day);
  const totals = {
    solved: progress.solved + 1,
    madePar: progress.madePar + Number(turns === puzzle.solution.length),
    runs,
    bestStreak: Math.max(progress.bestStreak, ...runs.map(lengthOf)),
  };
  const standing = { kind: "scored", turns, tries: after.tries } as const;
  return withAttempt({ ...progress, ...totals }, { ...after, standing }, today);
}

function withAttempt(progress: Progress, attempt: Attempt, today: number): Progress {
  const version = progress.version + 1;
  const all = [
    { ...attempt, version },
    ...progress.attempts.filter(({ day }) => day !== attempt.day),
  ];
  const dropped = all.filter(({ day }) => !isRecent(day, today)).slice(PRACTICES_KEPT);
  return { ...progress, version, attempts: all.filter((kept) => !dropped.includes(kept)) };
}
