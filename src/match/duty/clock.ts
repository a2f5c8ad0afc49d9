/** What time alone does to a match. */

import { perSeat, SEATS } from "../../game/frame.ts";
import { isRefused } from "../../system/refusal.ts";
import { DAY, WEEK } from "../../system/time.ts";
import type { Stored } from "../kinds/matches.ts";
import { withAbsence } from "../model/absence.ts";
import { closureOf, lapse, lapsesAt } from "../model/challenge.ts";
import { debtsOf, withMessagesWrittenOff } from "../model/debts.ts";
import { cutShort, timeOut } from "../model/ending.ts";
import { NOTHING_DELIVERED } from "../model/ledger.ts";
import { type Match, type StartedMatch, toMove, wasTakenBack } from "../model/match.ts";
import { peopleIn, personAt } from "../model/occupant.ts";
import { isHistory } from "../model/rematch.ts";
import { extended, hasFallen, lastMomentOf, tick, timerDue, timerOf } from "../model/timer.ts";
import { isStarted, type Step, type Visit, withLedger } from "./visit.ts";

/** A closed challenge, a game taken back, or one that names nobody, is deleted after this long. */
const AFTERLIFE = DAY;

function isSpent(match: Match): boolean {
  if (wasTakenBack(match)) return true;
  return match.kind === "challenge" ? match.closed !== null : peopleIn(match).length === 0;
}

export function nextTick({ match, ledger }: Stored): number {
  if (isSpent(match))
    return ledger.counted ? match.changedAt + AFTERLIFE : Number.POSITIVE_INFINITY;
  if (match.kind === "challenge") return lapsesAt(match);
  if (match.ending) return Number.POSITIVE_INFINITY;
  const timer = timerOf(match, ledger.timer);
  return Math.min(timerDue(timer), lastMomentOf(match, timer));
}

/** The change to the match that has come due. It goes before any message. */
export function clockStep(visit: Visit, now: number): Step | undefined {
  const { match, ledger } = visit;
  const act = { at: now };
  if (isSpent(match)) {
    // Once it is gone, nothing could take a name out of its messages.
    const isDue = now >= nextTick(visit) && debtsOf(match, ledger).length === 0;
    return isDue ? { kind: "remove" } : undefined;
  }
  if (match.kind === "challenge") {
    return closureOf(match, now) ? { kind: "save", next: lapse(match, act) } : undefined;
  }
  const informed = withAbsences({ ...visit, match }, now);
  if (informed !== match) return { kind: "save", next: informed };
  const seat = toMove(match);
  const timer = timerOf(match, ledger.timer);
  const isOutOfTime = hasFallen(timer, now);
  if (!seat || !(isOutOfTime || now >= lastMomentOf(match, timer))) return undefined;
  if (isOutOfTime && timer.stage === "refused") return { kind: "end-unreached", seat };
  const next = isOutOfTime ? timeOut(match, seat, act) : cutShort(match, act);
  return isRefused(next) ? undefined : { kind: "save", next };
}

/** Copies in a player's absence that the match lacks, as when it began during one. One at a time. */
function withAbsences({ match, players }: Visit<StartedMatch>, at: number): StartedMatch {
  const each = SEATS.map((seat) => withAbsence(match, seat, players[seat].away, { at }));
  return each.find((next) => next !== match) ?? match;
}

/** Runs the timer up to now, forgets players who have left, and gives up on stale messages. */
export function withTimePassed(visit: Visit, now: number): Visit {
  const current = isStarted(visit) ? withoutDeparted(ticked(visit, now)) : visit;
  const { match, ledger, quiet } = current;
  // However old a game is, its messages are owed an edit when one of its players leaves.
  const isAtRest =
    match.kind === "started" && isHistory(match, now) && now >= match.changedAt + WEEK;
  const isStale = quiet || isAtRest;
  return isStale ? withLedger(current, withMessagesWrittenOff(match, ledger)) : current;
}

function ticked(visit: Visit<StartedMatch>, now: number): Visit<StartedMatch> {
  const { match, ledger, extensions } = visit;
  if (match.ending || withAbsences(visit, now) !== match) return visit;
  const timer = extended(match, timerOf(match, ledger.timer), extensions, now);
  return withLedger(visit, { timer: tick(match, timer, now) });
}

function withoutDeparted(visit: Visit<StartedMatch>): Visit {
  const { match, ledger } = visit;
  const departed = SEATS.filter((seat) => !personAt(match, seat));
  const theirs = departed.flatMap((seat) => {
    const { board, mention } = ledger.deliveries[seat];
    return [board, mention].flatMap((posted) => posted ?? []);
  });
  return withLedger(visit, {
    litter: [...ledger.litter, ...theirs],
    deliveries: perSeat((seat) =>
      personAt(match, seat) ? ledger.deliveries[seat] : NOTHING_DELIVERED,
    ),
    ratingChanges: perSeat((seat) => (personAt(match, seat) ? ledger.ratingChanges[seat] : null)),
  });
}
