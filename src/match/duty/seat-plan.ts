/**
 * How a player's messages are kept true: their board in their DMs, and the mention that stands in
 * for it. News that they must hear of comes as a new message, and any other change as an edit.
 */
import type { Seat } from "../../game/frame.ts";
import { SECOND } from "../../system/time.ts";
import { editionOf, isMentionOutdated, isMentionWanted, isOwedNotice } from "../model/debts.ts";
import { heldUntil } from "../model/hold.ts";
import { placeOf, type StartedMatch, toMove } from "../model/match.ts";
import { isHistory } from "../model/rematch.ts";
import { dmError, dmState, isOverdue, mayMention, searchError } from "./routes.ts";
import { outcomeOf, type SeatStep, type Visit } from "./visit.ts";

/** How long a player's own answer has to say that it redrew their board. */
export const REDRAW_GRACE = 15 * SECOND;

/** One player's side of a visit. */
interface SeatVisit {
  readonly visit: Visit<StartedMatch>;
  readonly seat: Seat;
  readonly now: number;
}

/** Each step is taken at most once in a visit. The last, `settle`, records what is still owed. */
export function seatStep(
  visit: Visit<StartedMatch>,
  seat: Seat,
  now: number,
): SeatStep | undefined {
  const side = { visit, seat, now };
  if (isTaken(side, "settle") || now < heldUntil(visit.match, seat)) return undefined;
  const step = searchStep(side) ?? noticeStep(side) ?? mentionStep(side) ?? boardStep(side);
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
  return placeOf(visit.match)?.canPost
    ? unlessTaken(side, { kind: "search-channel", seat })
    : undefined;
}

function noticeStep(side: SeatVisit): SeatStep | undefined {
  const { visit, seat, now } = side;
  if (!isOwedNotice(visit.match, visit.ledger, seat)) return undefined;
  if (mayDm(side)) return inDms(side, { kind: "send", seat, silent: false });
  return mayMention(visit, seat, now)
    ? unlessTaken(side, { kind: "mention", seat, silent: false })
    : undefined;
}

/** Keeps a mention current, and sees that a player who is to move has either that or a board. */
function mentionStep(side: SeatVisit): SeatStep | undefined {
  const { visit, seat, now } = side;
  const { match, ledger, players } = visit;
  if (isOwedNotice(match, ledger, seat) || !isMentionWanted(match, seat) || players[seat].erasing)
    return undefined;
  const { board, shows, mention } = ledger.deliveries[seat];
  const isToMove = toMove(match) === seat;
  if (mention) {
    // Only a new DM tells us that their DMs work again. It then takes the mention's place.
    const mayReplace = isToMove && shows !== editionOf(match, ledger) && mayDm(side);
    if (mayReplace) return inDms(side, { kind: "send", seat, silent: true });
    const isOutdated = isMentionOutdated(match, ledger, seat);
    return isOutdated ? unlessTaken(side, { kind: "edit-mention", seat }) : undefined;
  }
  const hasBoard = board && dmState(visit, seat) !== "off";
  return isToMove && !hasBoard && mayMention(visit, seat, now)
    ? unlessTaken(side, { kind: "mention", seat, silent: true })
    : undefined;
}

function boardStep(side: SeatVisit): SeatStep | "wait" | undefined {
  const { visit, seat, now } = side;
  const { match, ledger } = visit;
  const { board, shows } = ledger.deliveries[seat];
  if (shows === editionOf(match, ledger)) return undefined;
  const edit = board ? unlessTaken(side, { kind: "edit", seat }) : undefined;
  // Closed DMs refuse new messages, but a board that is there already can be kept current.
  if (!mayDm(side)) return ["closed", "lost"].includes(dmState(visit, seat)) ? edit : undefined;
  // An old game is edited to drop a name, but is not worth a new DM.
  if (isHistory(match, now)) return edit;

  if (isRedrawing(side)) {
    if (!isTaken(side, "check-redraw")) return { kind: "check-redraw", seat };
    if (now < match.changedAt + REDRAW_GRACE) return "wait";
  }
  return edit ?? inDms(side, { kind: "send", seat, silent: true });
}

/** If we could not look for an unrecorded mention, the DM waits a while, so as not to notify twice. */
function mayDm({ visit, seat, now }: SeatVisit): boolean {
  const isClear = searchError(visit, seat) === undefined || isOverdue(visit, seat, now);
  return isClear && dmState(visit, seat) === "open";
}

/** Whether the answer to the player's own press is redrawing this board, which saves us an edit. */
function isRedrawing({ visit: { match, ledger, redrawing }, seat }: SeatVisit): boolean {
  const { board, editedAt, mayHaveStrays } = ledger.deliveries[seat];
  return !mayHaveStrays && !!board && redrawing === board.message && editedAt < match.changedAt;
}

function isTaken({ visit, seat }: SeatVisit, kind: SeatStep["kind"]): boolean {
  return outcomeOf(visit, kind, seat) !== undefined;
}

function unlessTaken(side: SeatVisit, step: SeatStep): SeatStep | undefined {
  return isTaken(side, step.kind) ? undefined : step;
}

function inDms(side: SeatVisit, step: SeatStep): SeatStep | undefined {
  const { visit, seat } = side;
  return unlessTaken(side, visit.players[seat].dmChannel ? step : { kind: "open-dm", seat });
}
