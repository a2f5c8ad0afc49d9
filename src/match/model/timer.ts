import * as z from "zod/mini";
import { DAY, HOUR, MINUTE } from "../../system/time.ts";
import { absencesSince } from "./absence.ts";
import { fixtureOf } from "./in-event.ts";
import type { StartedMatch } from "./match.ts";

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
  /**
   * The deadline cannot fall while the reminder is `reminding`, on its way. It is `refused` if
   * Discord will deliver it by no route: the tries go on, but only until the deadline.
   */
  stage: z.enum(["running", "reminding", "refused", "reminded"]),
  /** When the reminder that is on its way came due. */
  remindingSince: z.nullable(z.number()),
  /** Absences after `since` have put the times above back by `total`. */
  waited: z.object({ since: z.number(), total: z.number() }),
  awayUntil: z.nullable(z.number()),
  extensions: z.array(z.string()),
  /** In an event's game: how far outages and extensions have put its last date back, in all turns. */
  postponed: z.optional(z.number()),
});

export type Timer = z.infer<typeof timerSchema>;

/** An operator's gift of time to every clock that was running. */
export const extensionSchema = z.object({ id: z.string(), at: z.number(), hours: z.number() });
export type Extension = z.infer<typeof extensionSchema>;

function noticeOf({ terms }: StartedMatch): number {
  return (terms.hours ?? 0) * HOUR * NOTICE;
}

function newTimer(match: StartedMatch, last: Timer | null): Timer {
  const { turn, terms } = match;
  const deadline = turn.since + (terms.hours ? terms.hours * HOUR : SOLO_LIFE);
  return {
    turn: turn.version,
    remindAt: deadline - noticeOf(match),
    deadline,
    stage: terms.hours ? "running" : "reminded",
    remindingSince: null,
    waited: { since: 0, total: 0 },
    awayUntil: null,
    extensions: (fixtureOf(match) && last?.extensions) || [],
    postponed: last?.postponed,
  };
}

/** The present turn's timer. An absence moves it by exactly the time that it covers. */
export function timerOf(match: StartedMatch, kept: Timer | null): Timer {
  const timer = kept?.turn === match.turn.version ? kept : newTimer(match, kept);
  const absences = absencesSince(match, Math.max(timer.waited.since, match.turn.since));
  const total = absences.reduce((sum, { from, until }) => sum + until - from, 0);
  const shift = total - timer.waited.total;
  if (shift === 0 || match.ending) return timer;
  return {
    ...timer,
    ...NOT_REMINDED,
    remindAt: timer.remindAt + shift,
    deadline: timer.deadline + shift,
    waited: { ...timer.waited, total },
    awayUntil: absences.at(-1)?.until ?? null,
  };
}

const NOT_REMINDED = { stage: "running", remindingSince: null } as const;

/** When the timer next needs looking at. A reminder on its way is retried with the other debts. */
export function timerDue({ stage, remindAt, deadline, awayUntil }: Timer): number {
  if (awayUntil !== null) return awayUntil;
  if (stage === "reminding") return Number.POSITIVE_INFINITY;
  return stage === "running" ? remindAt : deadline;
}

/** When an event's game goes to the fuller tray. Any other has no such date. */
export function lastMomentOf(match: StartedMatch, { postponed = 0 }: Timer): number {
  return (fixtureOf(match)?.endsAt ?? Number.POSITIVE_INFINITY) + postponed;
}

function postpone(match: StartedMatch, timer: Timer, by: number): Timer {
  return fixtureOf(match) && by > 0 ? { ...timer, postponed: (timer.postponed ?? 0) + by } : timer;
}

export function hasFallen(timer: Timer, now: number): boolean {
  return ["reminded", "refused"].includes(timer.stage) && now >= timerDue(timer);
}

export function extended(
  match: StartedMatch,
  timer: Timer,
  extensions: readonly Extension[],
  now: number,
): Timer {
  // One that a move has overtaken is too late for that turn, but not for an event's last date.
  const since = fixtureOf(match) ? match.startedAt : match.turn.since;
  const fresh = extensions.filter(({ id, at }) => at >= since && !timer.extensions.includes(id));
  if (fresh.length === 0 || !match.terms.hours) return timer;
  const timeIn = (some: Extension[]): number =>
    some.reduce((sum, { hours }) => sum + hours * HOUR, 0);
  const gift = timeIn(fresh.filter(({ at }) => at >= match.turn.since));
  const remindAt = timer.remindAt + gift;
  return {
    ...postpone(match, timer, timeIn(fresh)),
    remindAt,
    deadline: timer.deadline + gift,
    extensions: [...timer.extensions, ...fresh.map(({ id }) => id)],
    ...(gift > 0 && remindAt > now && NOT_REMINDED),
  };
}

/** Brings a timer up to `now`. A last date that we reach late leaves a reminder's share of time. */
export function tick(match: StartedMatch, kept: Timer, now: number): Timer {
  const timer = tickTurn(match, kept, now);
  const lateness = now - lastMomentOf(match, timer);
  return lateness > LATE ? postpone(match, timer, lateness + noticeOf(match)) : timer;
}

function tickTurn(match: StartedMatch, kept: Timer, now: number): Timer {
  const back = absencesSince(match, match.turn.since).at(-1)?.until ?? 0;
  const timer = { ...kept, awayUntil: back > now ? back : null };
  if (!match.terms.hours || timer.awayUntil !== null) return timer;
  if (timer.stage === "reminding") return withFullNotice(match, timer, now);
  if (now < timerDue(timer)) return timer;
  // A deadline that we reach late means an outage, in which the player may have tried to move.
  if (timer.stage !== "running" && now <= timer.deadline + LATE) return timer;
  if (timer.stage === "refused") return withFullNotice(match, timer, now);
  // Someone who left with less than a reminder's share of time is reminded as they come back.
  const remindingSince = Math.max(timerDue(timer), back);
  return withFullNotice(match, { ...timer, stage: "reminding", remindingSince }, now);
}

/** A late reminder leaves its full share of time. */
function withFullNotice(match: StartedMatch, timer: Timer, now: number): Timer {
  if (now <= (timer.remindingSince ?? now) + LATE) return timer;
  const deadline = Math.max(timer.deadline, now + noticeOf(match));
  return { ...postpone(match, timer, deadline - timer.deadline), deadline };
}

/** The reminder has arrived, or counts as if it had. */
export function reminded(match: StartedMatch, timer: Timer, now: number): Timer {
  const timely = timer.stage === "refused" ? withFullNotice(match, timer, now) : timer;
  return { ...timely, stage: "reminded", remindingSince: null };
}

/** For a reminder that may not have arrived: a new one goes out, with its full share of time. */
export function unreminded(timer: Timer): Timer {
  return { ...timer, ...NOT_REMINDED };
}
