import { waitAfter } from "../../discord/errors.ts";
import { nextRetry, owedAgain } from "../../discord/posts.ts";
import { perSeat, SEATS } from "../../game/frame.ts";
import { type Duty, type Finish, type Leaseholder, planned } from "../../store/duty.ts";
import { unreadableKeyIn } from "../../store/format.ts";
import { describeError } from "../../system/telemetry.ts";
import { HOUR, MINUTE, SECOND } from "../../system/time.ts";
import { ledgerAttributes, type Stored } from "../kinds/matches.ts";
import { type Debt, debtsOf, deliveryOwedAgain, isOwedNotice } from "../model/debts.ts";
import { heldUntil } from "../model/hold.ts";
import type { Ledger } from "../model/ledger.ts";
import { isOpen, type Match } from "../model/match.ts";
import { nextTick, withTimePassed } from "./clock.ts";
import type { Listeners } from "./listeners.ts";
import { perform } from "./perform.ts";
import { plan } from "./plan.ts";
import { record } from "./record.ts";
import { DM_PATIENCE, dmState } from "./routes.ts";
import { REDRAW_GRACE } from "./seat-plan.ts";
import { NO_SURROUNDINGS, readSurroundings } from "./surroundings.ts";
import { type Outcome, outcomeOf, type Step, type Visit } from "./visit.ts";

/** Runs a match's clock, sends its boards, keeps its card, and counts its result. */
export function createMatchDuty(listeners: Listeners): Duty<Stored> {
  return planned<Stored, Visit, Step, Outcome>({
    load,
    plan,
    perform: (worker, visit, step) => perform({ ...worker, listeners }, visit, step),
    record,
    finish,
  });
}

async function load({ table, lease, clock, telemetry }: Leaseholder<Stored>): Promise<Visit> {
  const { stored, unfinished, dueAt, quiet } = lease;
  const known = unfinished > 1 ? afterUnfinishedVisit(stored) : stored.ledger;
  const ledger = withRetriesDue(known, clock.now());
  const bare = { ...stored, ...NO_SURROUNDINGS, ledger, dueAt, quiet, taken: [], errors: [] };
  let visit: Visit;
  try {
    const surroundings = await readSurroundings(table, stored.match, (error) =>
      telemetry.failure("An item is unreadable", error),
    );
    visit = withTimePassed({ ...bare, ...surroundings, isHalted: false }, clock.now());
  } catch (error) {
    return { ...bare, errors: [error], isHalted: true };
  }
  const owedFor = clock.now() - (ledger.retry?.since ?? dueAt);
  const isOwed = debtsOf(visit.match, visit.ledger).some((debt) => debt !== "litter");
  if (isOwed && owedFor > MINUTE) telemetry.measure("OwedSeconds", owedFor / SECOND);
  return visit;
}

function withRetriesDue(ledger: Ledger, now: number): Ledger {
  return {
    ...ledger,
    deliveries: perSeat((seat) => deliveryOwedAgain(ledger.deliveries[seat], now)),
    card: owedAgain(ledger.card, now),
    post: ledger.post && owedAgain(ledger.post, now),
  };
}

/** An earlier worker did not finish, so the ledger may not know all that it sent. */
function afterUnfinishedVisit({ match, ledger }: Stored): Ledger {
  const deliveries = perSeat((seat) => ({
    ...ledger.deliveries[seat],
    mayHaveStrays: true,
    shows: "",
  }));
  const shows = ledger.post?.message ? "" : (ledger.post?.shows ?? "");
  const post = ledger.post && { ...ledger.post, shows, mayBeStray: !isOpen(match) };
  const card = { ...ledger.card, shows: "", mayBeStray: !ledger.card.message };
  return { ...ledger, deliveries, post, card };
}

function finish(visit: Visit, now: number): Finish | "removed" {
  const { match, ledger, errors, dueAt } = visit;
  if (outcomeOf(visit, "remove")?.kind === "done") return "removed";
  const { card, post, deliveries } = ledger;
  const tick = Math.min(nextTick(visit), nextRetry([card, post, ...Object.values(deliveries)]));
  const debts = debtsOf(match, ledger);
  const isOwing = debts.length > 0 || visit.isHalted;
  const holds = debts.flatMap((debt) => holdOn(match, debt, now) ?? []);
  if (errors.length === 0 || !isOwing) {
    // An unreadable item's key may be a player's id, which must not outlast their deletion.
    const lastError = unreadableKeyIn(ledger.lastError?.cause ?? "") ? null : ledger.lastError;
    const set = ledgerAttributes({ ...ledger, retry: null, lastError });
    // A debt that has not failed is either held, or a board that a player's own answer is redrawing.
    const isAllHeld = holds.length === debts.length && !visit.isHalted;
    const at = Math.min(tick, ...(isAllHeld ? holds : [match.changedAt + REDRAW_GRACE]));
    if (isOwing) return { set, errors, due: { queue: "owed", at } };
    return { set, errors, due: Number.isFinite(tick) ? { queue: "timer", at: tick } : undefined };
  }
  const { since, tries } = ledger.retry ?? { since: Math.min(now, dueAt), tries: 0 };
  const lastError = { at: now, cause: describeError(errors[0]) };
  const mayClear = SEATS.some((seat) => dmState(visit, seat) === "refused");
  const retryAt = now + waitAfter(tries, errors, mayClear ? DM_PATIENCE : HOUR);
  return {
    set: ledgerAttributes({ ...ledger, retry: { since, tries: tries + 1 }, lastError }),
    errors,
    due: { queue: "owed", at: Math.min(retryAt, tick, ...holds, ...mentionTimes(visit, now)) },
  };
}

/** When a debt that is being held back comes due. */
function holdOn(match: Match, debt: Debt, now: number): number | undefined {
  const seat = SEATS.find((one) => one === debt);
  const until = seat && match.kind === "started" ? heldUntil(match, seat) : 0;
  return until > now ? until : undefined;
}

/** When a mention is to stand in for each DM that is failing. */
function mentionTimes({ match, ledger }: Visit, now: number): number[] {
  return SEATS.flatMap((seat) => {
    const at = (ledger.deliveries[seat].failingSince ?? 0) + DM_PATIENCE;
    return at > now && match.kind === "started" && isOwedNotice(match, ledger, seat) ? at : [];
  });
}
