import { WEEK } from "../../system/time.ts";
import { type Debt, debtsOf } from "../model/debts.ts";
import { lobbyChannelOf, placeOf, stateOf, toMove } from "../model/match.ts";
import { isHistory } from "../model/rematch.ts";
import { clockStep } from "./clock.ts";
import { seatStep } from "./seat-plan.ts";
import { errorOf, isStarted, outcomeOf, type Step, type Visit } from "./visit.ts";

/** About a week of tries. */
const MOST_TRIES = 180;

/** The next step towards each debt. One that has failed holds up no other. */
export function plan(visit: Visit, now: number): Step[] {
  if (visit.isHalted || awaitsItsSlot(visit, now)) return [];
  const change = clockStep(visit, now);
  if (change) return [change];
  const steps = debtsOf(visit.match, visit.ledger).flatMap(
    (debt) => stepFor(visit, debt, now) ?? [],
  );
  return [...steps, ...listStep(visit), ...(steps.length > 0 ? [] : lastResort(visit, now))];
}

/** A deletion dates its change to an old game ahead, to spread the rewriting of a long history. */
function awaitsItsSlot({ match }: Visit, now: number): boolean {
  return match.kind === "started" && isHistory(match, now) && now < match.changedAt;
}

function stepFor(visit: Visit, debt: Debt, now: number): Step | undefined {
  if (debt === "result") return resultStep(visit);
  if (debt === "post" || debt === "card") return postStep(visit, debt);
  if (debt === "litter") return litterStep(visit);
  return isStarted(visit) ? seatStep(visit, debt, now) : undefined;
}

/** The ratings are saved before either is changed, so that a second try uses the same figures. */
function resultStep(visit: Visit): Step | undefined {
  const { match, ledger } = visit;
  if (errorOf(visit, "freeze-ratings") || errorOf(visit, "count")) return undefined;
  const ending = match.kind === "started" && match.terms.rated && match.ending;
  const mustFreeze = ending && !ending.aborted && !ledger.ratings;
  return mustFreeze ? { kind: "freeze-ratings", at: ending.at } : { kind: "count" };
}

function postStep(visit: Visit, kind: "card" | "post"): Step | undefined {
  const place = placeOf(visit.match);
  const outcome = outcomeOf(visit, kind);
  const hasFailed = outcome?.kind === "ensured" ? outcome.errors.length > 0 : !!outcome;
  return place && !hasFailed ? { kind, place } : undefined;
}

/** Nobody waits for this, so it is no debt: if it fails, the game's next move tries again. */
function listStep(visit: Visit): Step[] {
  const { match, ledger } = visit;
  const isUnlisted = stateOf(match) === "live" && lobbyChannelOf(match) && !ledger.listed;
  return isUnlisted && !outcomeOf(visit, "list") ? [{ kind: "list" }] : [];
}

function litterStep({ ledger, taken }: Visit): Step | undefined {
  const tried = taken.flatMap(({ step }) => (step.kind === "delete" ? step.posted : []));
  const [posted] = ledger.litter;
  return posted && !tried.includes(posted) ? { kind: "delete", posted } : undefined;
}

/** Stops trying. A clock that waits on a reminder which cannot go out ends its game. */
function lastResort(visit: Visit, now: number): Step[] {
  const { match, ledger, errors } = visit;
  if (errors.length === 0 || (ledger.retry?.tries ?? 0) < MOST_TRIES) return [];
  const seat = match.kind === "started" && toMove(match);
  if (seat && ledger.timer?.stage === "reminding") {
    // Other messages may have used up the tries, so a reminder has a week of its own.
    return now >= (ledger.timer.remindingSince ?? 0) + WEEK
      ? [{ kind: "end-unreached", seat }]
      : [];
  }
  // The tries at a reminder that is refused end with the deadline.
  return seat && ledger.timer?.stage === "refused" ? [] : [{ kind: "give-up" }];
}
