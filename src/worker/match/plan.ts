import type { Seat } from "../../game/frame.ts";
import { type Debt, debtsOf, editionOf, isOwedNotice } from "../../match/debts.ts";
import { lobbyChannelOf, type StartedMatch, stateOf, toMove } from "../../match/match.ts";
import { SECOND } from "../../system/time.ts";
import { cardStep } from "./card.ts";
import { clockStep } from "./clock.ts";
import { resultPostStep } from "./result-post.ts";
import { canMention, dmError, dmState, isOverdue, needsMention, searchError } from "./routes.ts";
import { errorOf, isStarted, outcomeOf, type SeatStep, type Step, type Visit } from "./visit.ts";

/** How long a player's own answer has to say that it redrew their board. */
export const REDRAW_GRACE = 15 * SECOND;
/** About a week of tries. */
const MOST_TRIES = 180;

/** The next step towards each debt. One that has failed holds up no other. */
export function plan(visit: Visit, now: number): Step[] {
  if (visit.isHalted) return [];
  const change = clockStep(visit, now);
  if (change) return [change];
  const steps = debtsOf(visit.match, visit.ledger).flatMap(
    (debt) => stepFor(visit, debt, now) ?? [],
  );
  return [...steps, ...listStep(visit), ...(steps.length > 0 ? [] : lastResort(visit))];
}

function stepFor(visit: Visit, debt: Debt, now: number): Step | undefined {
  if (debt === "result") return resultStep(visit);
  if (debt === "post") return resultPostStep(visit);
  if (debt === "card") return cardStep(visit, now);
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

/** Gives a player their one live board: a new DM if they must be notified, and else an edit. */
function seatStep(visit: Visit<StartedMatch>, seat: Seat, now: number): SeatStep | undefined {
  const { match, ledger, players } = visit;
  const { board, shows, mayHaveStrays } = ledger.deliveries[seat];
  const isNew = (kind: SeatStep["kind"]): boolean => !outcomeOf(visit, kind, seat);
  const inDms = (step: SeatStep): SeatStep =>
    players[seat].dmChannel ? step : { kind: "open-dm", seat };
  if (!isNew("settle")) return undefined;
  const isOwed = isOwedNotice(match, ledger, seat);
  const isOpen = dmState(visit, seat) === "open";
  const mayMention = isOwed && canMention(visit, seat);

  // Even if their DMs are off by now: a stray would be a second board when they come on again.
  const hasDms = (isOpen || players[seat].dmChannel) && !dmError(visit, seat);
  if (mayHaveStrays && hasDms && isNew("search-dms") && isNew("send"))
    return inDms({ kind: "search-dms", seat });
  if (mayHaveStrays && mayMention && isNew("search-channel"))
    return { kind: "search-channel", seat };

  const mayBeMentioned = isOwed && searchError(visit, seat) !== undefined;
  const mayDm = isOpen && (!mayBeMentioned || isOverdue(visit, seat, now));
  if (isOwed && mayDm && isNew("send")) return inDms({ kind: "send", seat, silent: false });
  if (mayMention && !mayBeMentioned && needsMention(visit, seat, now) && isNew("mention"))
    return { kind: "mention", seat };

  if (shows !== editionOf(match, ledger)) {
    if (mayDm && isNew("search-dms") && isRedrawing(visit, seat)) {
      if (isNew("check-redraw")) return { kind: "check-redraw", seat };
      if (now < match.changedAt + REDRAW_GRACE) return undefined;
    }
    // Closed DMs refuse new messages, but a board that is there already can be kept current.
    const mayEdit = mayDm || ["closed", "lost"].includes(dmState(visit, seat));
    if (mayEdit && board && isNew("edit")) return { kind: "edit", seat };
    if (mayDm && isNew("send")) return inDms({ kind: "send", seat, silent: true });
  }
  return { kind: "settle", seat };
}

/** Whether the last change was made on this very board, and no edit of ours can have crossed it. */
function isRedrawing({ match, ledger, redrawing }: Visit, seat: Seat): boolean {
  const { board, editedAt } = ledger.deliveries[seat];
  return board !== null && redrawing === board.message && editedAt < match.changedAt;
}

/** Stops trying. A clock that waits on a reminder which cannot go out ends its game. */
function lastResort(visit: Visit): Step[] {
  const { match, ledger, errors } = visit;
  if (errors.length === 0 || (ledger.retry?.tries ?? 0) < MOST_TRIES) return [];
  const seat = match.kind === "started" && toMove(match);
  if (seat && ledger.timer?.stage === "reminding") return [{ kind: "end-unreached", seat }];
  // The tries at a reminder that is refused end with the deadline.
  return seat && ledger.timer?.stage === "refused" ? [] : [{ kind: "give-up" }];
}
