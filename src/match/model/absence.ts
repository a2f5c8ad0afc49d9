/** Time away, as it bears on one match. */
import { otherSeat, type Seat } from "../../game/frame.ts";
import type { Act } from "../../system/act.ts";
import { type Absence, alerting, revise, type StartedMatch, toMove } from "./match.ts";

/** Those who agree to an hour a move mean to play at one sitting, and an event waits for nobody. */
export function waitsForAbsence({ terms, origin }: StartedMatch): boolean {
  return (terms.hours ?? 0) > 1 && origin.kind !== "event";
}

/**
 * Takes in a player's latest absence, which may be a longer or shorter form of one that it has.
 * Gives back the same match if that changes nothing.
 */
export function withAbsence(
  match: StartedMatch,
  seat: Seat,
  { from, until }: Absence,
  act: Act,
): StartedMatch {
  if (match.ending || !waitsForAbsence(match)) return match;
  const known = match.absences[seat].find((one) => one.from === from);
  if (known ? known.until === until : until <= match.turn.since) return match;
  const others = match.absences[seat].filter((one) => one !== known);
  // An opponent who is waiting is told once that the wait will be longer.
  const isNews = !known && until > act.at && toMove(match) === seat;
  return revise(match, act, {
    absences: { ...match.absences, [seat]: [...others, { from, until }] },
    alerts: alerting(match, isNews ? [otherSeat(seat)] : [], undefined),
  });
}

/** In order. A match may have missed the early end of one, which came no later than the next. */
function absencesOf(match: StartedMatch, seat: Seat): Absence[] {
  return match.absences[seat]
    .toSorted((one, other) => one.from - other.from)
    .map(({ from, until }, n, all) => ({
      from,
      until: Math.min(until, all[n + 1]?.from ?? until),
    }));
}

/** Whether the last thing to happen in a match was that this player went away. */
export function hasJustLeft(match: StartedMatch, seat: Seat): boolean {
  return match.absences[seat].some(({ from }) => from === match.changedAt);
}

/** Until when a player is away, if they are and this match waits for them. */
export function absentUntil(match: StartedMatch, seat: Seat, now: number): number | undefined {
  return match.ending ? undefined : absencesOf(match, seat).find(({ until }) => until > now)?.until;
}

/** The absences of the player to move, as far as they come after `since`. */
export function absencesSince(match: StartedMatch, since: number): Absence[] {
  const seat = toMove(match);
  return (seat ? absencesOf(match, seat) : [])
    .map(({ from, until }) => ({ from: Math.max(from, since), until }))
    .filter(({ from, until }) => from < until);
}
