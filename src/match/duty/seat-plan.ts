/** The way to give a player their one live board: a new DM if they must be notified, and else an edit. */
import type { Seat } from "../../game/frame.ts";
import { SECOND } from "../../system/time.ts";
import { editionOf, isOwedNotice } from "../model/debts.ts";
import { heldUntil } from "../model/hold.ts";
import type { StartedMatch } from "../model/match.ts";
import { canMention, dmError, dmState, isOverdue, needsMention, searchError } from "./routes.ts";
import { outcomeOf, type SeatStep, type Visit } from "./visit.ts";

/** How long a player's own answer has to say that it redrew their board. */
export const REDRAW_GRACE = 15 * SECOND;

/** One player's side of a visit. */
interface SeatVisit {
  readonly visit: Visit<StartedMatch>;
  readonly seat: Seat;
  readonly now: number;
}

/** Each step is taken at most once a visit, and the last settles what they came to. */
export function seatStep(
  visit: Visit<StartedMatch>,
  seat: Seat,
  now: number,
): SeatStep | undefined {
  const side = { visit, seat, now };
  if (isTaken(side, "settle") || now < heldUntil(visit.match, seat)) return undefined;
  const step = searchStep(side) ?? noticeStep(side) ?? refreshStep(side);
  return step === "wait" ? undefined : (step ?? { kind: "settle", seat });
}

/** What was sent and never recorded must be found first, or it would be sent again. */
function searchStep(side: SeatVisit): SeatStep | undefined {
  const { visit, seat } = side;
  if (!visit.ledger.deliveries[seat].mayHaveStrays) return undefined;
  // Even if their DMs are off by now: a stray would be a second board when they come on again.
  const hasDms = dmState(visit, seat) === "open" || visit.players[seat].dmChannel;
  if (hasDms && !dmError(visit, seat) && !isTaken(side, "search-dms"))
    return inDms(side, { kind: "search-dms", seat });
  const mayHaveMention = isOwedNotice(visit.match, visit.ledger, seat) && canMention(visit, seat);
  return mayHaveMention ? once(side, { kind: "search-channel", seat }) : undefined;
}

function noticeStep(side: SeatVisit): SeatStep | undefined {
  const { visit, seat, now } = side;
  if (!isOwedNotice(visit.match, visit.ledger, seat)) return undefined;
  if (mayDm(side)) return inDms(side, { kind: "send", seat, silent: false });
  const mayMention = canMention(visit, seat) && searchError(visit, seat) === undefined;
  return mayMention && needsMention(visit, seat, now)
    ? once(side, { kind: "mention", seat })
    : undefined;
}

function refreshStep(side: SeatVisit): SeatStep | "wait" | undefined {
  const { visit, seat, now } = side;
  const { match, ledger } = visit;
  const { board, shows } = ledger.deliveries[seat];
  if (shows === editionOf(match, ledger)) return undefined;
  const edit = board ? once(side, { kind: "edit", seat }) : undefined;
  // Closed DMs refuse new messages, but a board that is there already can be kept current.
  if (!mayDm(side)) return ["closed", "lost"].includes(dmState(visit, seat)) ? edit : undefined;

  if (isRedrawing(side)) {
    if (!isTaken(side, "check-redraw")) return { kind: "check-redraw", seat };
    if (now < match.changedAt + REDRAW_GRACE) return "wait";
  }
  return edit ?? inDms(side, { kind: "send", seat, silent: true });
}

/** A mention that may have gone out unrecorded holds up the DM, though not for long. */
function mayDm({ visit, seat, now }: SeatVisit): boolean {
  const isClear = searchError(visit, seat) === undefined || isOverdue(visit, seat, now);
  return isClear && dmState(visit, seat) === "open";
}

/** Whether the last change was made on this very board, and no edit of ours can have crossed it. */
function isRedrawing({ visit: { match, ledger, redrawing }, seat }: SeatVisit): boolean {
  const { board, editedAt, mayHaveStrays } = ledger.deliveries[seat];
  return !mayHaveStrays && !!board && redrawing === board.message && editedAt < match.changedAt;
}

function isTaken({ visit, seat }: SeatVisit, kind: SeatStep["kind"]): boolean {
  return outcomeOf(visit, kind, seat) !== undefined;
}

function once(side: SeatVisit, step: SeatStep): SeatStep | undefined {
  return isTaken(side, step.kind) ? undefined : step;
}

function inDms(side: SeatVisit, step: SeatStep): SeatStep | undefined {
  const { visit, seat } = side;
  return once(side, visit.players[seat].dmChannel ? step : { kind: "open-dm", seat });
}
