import { type Attempt, dayAt, type Progress, type Run } from "../../player/model/puzzles.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import { afterStep, newAttempt, type Step, type StepRefusal, viewAt } from "./attempt.ts";
import { isSolved, type Puzzle } from "./puzzle.ts";

/** Of earlier dates. Today's attempt and yesterday's are always kept. */
const PRACTICES_KEPT = 3;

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

/** The streak that a day's puzzle made. It is 0 if that run is too old to be remembered. */
export function streakOn({ runs }: Progress, day: number): number {
  const run = runs.find(({ first, last }) => first <= day && day <= last);
  return run ? lengthOf({ ...run, last: day }) : 0;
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

/**
 * Adds a solved day. Yesterday's puzzle may be finished after today's, and then joins two runs, so
 * the latest two are kept, the older first.
 */
function withDay(runs: readonly Run[], day: number): Run[] {
  const first = runs.find((run) => run.last === day - 1)?.first ?? day;
  const last = runs.find((run) => run.first === day + 1)?.last ?? day;
  const others = runs.filter((run) => run.last < first || run.first > last);
  return [...others, { first, last }].sort((a, b) => a.first - b.first).slice(-2);
}

function lengthOf({ first, last }: Run): number {
  return last - first + 1;
}
