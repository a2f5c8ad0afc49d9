import * as z from "zod/mini";
import { otherSeat, type Seat } from "../game/frame.ts";
import { DAY, HOUR, MINUTE } from "../system/time.ts";
import { type StartedMatch, seatSchema } from "./match.ts";

export const CLOCKS = [1, 12, 24, 72, 168, 336] as const;
export const DEFAULT_CLOCK = 72;

/** A game against the computer has no clock, but is closed when left alone this long. */
const SOLO_LIFE = 30 * DAY;
/** The share of a move's time that is left when its reminder goes out. */
const NOTICE = 0.2;
/** Later than this, we were at fault. */
const LATE = 10 * MINUTE;

/** The clock of one turn. The worker keeps it, and a move starts a new one by changing `turn`. */
export const timerSchema = z.object({
  turn: z.number(),
  remindAt: z.number(),
  deadline: z.number(),
  /** The deadline cannot fall while the reminder is still `reminding`, on its way. */
  stage: z.enum(["running", "reminding", "reminded"]),
  /** Who is yet to be told of a reminder or an absence, and when that came due. */
  nudge: z.nullable(z.object({ seat: seatSchema, since: z.number() })),
  awayUntil: z.nullable(z.number()),
  extensions: z.array(z.string()),
});

export type Timer = z.infer<typeof timerSchema>;

/** An operator's gift of time to every clock that was running. */
export const extensionSchema = z.object({ id: z.string(), at: z.number(), hours: z.number() });
export type Extension = z.infer<typeof extensionSchema>;

function noticeOf({ terms }: StartedMatch): number {
  return (terms.hours ?? 0) * HOUR * NOTICE;
}

export function timerOf(match: StartedMatch, kept: Timer | null): Timer {
  const { turn, terms } = match;
  if (kept?.turn === turn.version) return kept;
  const deadline = turn.since + (terms.hours ? terms.hours * HOUR : SOLO_LIFE);
  return {
    turn: turn.version,
    remindAt: deadline - noticeOf(match),
    deadline,
    stage: terms.hours ? "running" : "reminded",
    nudge: null,
    awayUntil: null,
    extensions: [],
  };
}

/** When the timer next needs looking at. A reminder on its way is retried with the other debts. */
export function timerDue({ stage, remindAt, deadline }: Timer): number {
  return { running: remindAt, reminding: Number.POSITIVE_INFINITY, reminded: deadline }[stage];
}

export function extended(
  match: StartedMatch,
  timer: Timer,
  extensions: readonly Extension[],
  now: number,
): Timer {
  const fresh = extensions.filter(
    ({ id, at }) => at >= match.turn.since && !timer.extensions.includes(id),
  );
  if (fresh.length === 0 || !match.terms.hours) return timer;
  const gift = fresh.reduce((sum, { hours }) => sum + hours * HOUR, 0);
  const remindAt = timer.remindAt + gift;
  return {
    ...timer,
    remindAt,
    deadline: timer.deadline + gift,
    extensions: [...timer.extensions, ...fresh.map(({ id }) => id)],
    ...(remindAt > now && {
      stage: "running",
      nudge: timer.stage === "reminding" ? null : timer.nudge,
    }),
  };
}

/** Brings a timer up to `now`, for the player to move, who may be away. */
export function tick(
  match: StartedMatch,
  timer: Timer,
  { seat, awayUntil }: { seat: Seat; awayUntil: number },
  now: number,
): Timer | "fallen" {
  if (timer.stage !== "reminding" && now < timerDue(timer)) return timer;
  const { hours } = match.terms;
  if (!hours) return "fallen";
  const notice = noticeOf(match);
  const since = timer.stage === "reminded" ? timer.deadline : timer.remindAt;

  if (hours > 1 && awayUntil > now) {
    const deadline = Math.max(timer.deadline, awayUntil + notice);
    const away = { awayUntil, remindAt: awayUntil, deadline };
    return { ...timer, ...away, stage: "running", nudge: { seat: otherSeat(seat), since } };
  }

  const isLate = now > since + LATE;
  if (timer.stage === "reminded" && !isLate) return "fallen";
  // A late reminder leaves its full share of time. A late deadline is an outage: remind afresh.
  const deadline = isLate ? Math.max(timer.deadline, now + notice) : timer.deadline;
  if (timer.stage === "reminding") return { ...timer, deadline };
  return { ...timer, deadline, stage: "reminding", nudge: { seat, since }, awayUntil: null };
}

export function nudged(timer: Timer): Timer {
  return { ...timer, nudge: null, stage: timer.stage === "reminding" ? "reminded" : timer.stage };
}
