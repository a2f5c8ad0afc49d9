/** What a match is owed: the difference between it and its ledger. */

import { otherSeat, perSeat, SEATS, type Seat } from "../../game/frame.ts";
import { hasJustLeft } from "./absence.ts";
import { isOfferedDraw } from "./draw.ts";
import { wasPaired } from "./in-event.ts";
import type { Delivery, Ledger } from "./ledger.ts";
import {
  isOpen,
  lobbyChannelOf,
  type Match,
  placeOf,
  type StartedMatch,
  stateOf,
  toMove,
} from "./match.ts";
import { peopleIn, personAt } from "./occupant.ts";
import { timerOf } from "./timer.ts";

/** Changes whenever the content of a board or a mention does. */
export function editionOf(match: StartedMatch, ledger: Ledger): string {
  const { deadline, postponed, awayUntil } = timerOf(match, ledger.timer);
  const times = postponed ? `${deadline}+${postponed}` : deadline;
  return `${match.version}/${times}${awayUntil ? "/away" : ""}${ratedMark(ledger)}`;
}

/** The card changes at the start, at the end, and when a player is made anonymous. */
export function cardEditionOf(match: Match, ledger: Ledger): string {
  // An earlier release's closed card named its challenger, and has another edition.
  if (stateOf(match) === "closed") return "closed";
  const named = match.kind === "started" ? peopleIn(match).length : 0;
  return `${stateOf(match)}/${named}${ratedMark(ledger)}`;
}

/** The post of a result or of a lapse changes only when a player is made anonymous. */
export function postEditionOf(match: Match): string {
  if (match.kind === "challenge") return match.challenger.id ? "lapsed" : "nameless";
  return `${peopleIn(match).length}`;
}

function isOwedPost(match: Match, { post, counted }: Ledger): boolean {
  if (match.kind === "challenge")
    return match.closed === "lapsed" && !!post && post.shows !== postEditionOf(match);
  const hasResult = match.ending?.aborted === false && counted;
  const isSeen = !!lobbyChannelOf(match) && !!placeOf(match)?.canPost;
  return hasResult && isSeen && !!post && post.shows !== postEditionOf(match);
}

function ratedMark({ ratingChanges }: Ledger): string {
  return SEATS.some((seat) => ratingChanges[seat]) ? "/rated" : "";
}

/** Since when a player has been owed a reminder. */
export function reminderOwed(match: StartedMatch, ledger: Ledger, seat: Seat): number | undefined {
  if (toMove(match) !== seat) return undefined;
  return timerOf(match, ledger.timer).remindingSince ?? undefined;
}

export function isOwedNotice(match: StartedMatch, ledger: Ledger, seat: Seat): boolean {
  const isAlerted = match.alerts[seat] > ledger.deliveries[seat].told;
  return isAlerted || reminderOwed(match, ledger, seat) !== undefined;
}

/** A mention stands while it is its player's move, or has news that they have not acted on. */
export function isMentionWanted(match: StartedMatch, seat: Seat): boolean {
  return toMove(match) === seat || match.alerts[seat] > 0;
}

export function isMentionOutdated(match: StartedMatch, ledger: Ledger, seat: Seat): boolean {
  const { mention, mentionShows } = ledger.deliveries[seat];
  return !!mention && mentionShows !== editionOf(match, ledger);
}

export type Debt = Seat | "post" | "card" | "litter" | "result";

/**
 * In the order in which to pay them. The result is first, since messages tell of what it does to
 * the ratings; then whoever is waiting for a notice; and last the litter that the others make.
 */
export function debtsOf(match: Match, ledger: Ledger): Debt[] {
  const debts = new Set<Debt>(!isOpen(match) && !ledger.counted ? ["result"] : []);
  if (match.kind === "started") for (const seat of boardsOwed(match, ledger)) debts.add(seat);
  if (isOwedPost(match, ledger)) debts.add("post");
  const hasCard = mayReachCard(match) && hasCardToKeep(match, ledger);
  if (hasCard && !wasPaired(match) && ledger.card.shows !== cardEditionOf(match, ledger))
    debts.add("card");
  if (ledger.litter.length > 0) debts.add("litter");
  return [...debts];
}

/** The bot may have joined the server since. That is worth a try when a name has to go. */
function mayReachCard(match: Match): boolean {
  const place = placeOf(match);
  const hasLeft =
    match.kind === "challenge"
      ? match.closed === "erased"
      : SEATS.some((seat) => match.players[seat].kind === "departed");
  return !!place && (place.canPost || (!!place.server && hasLeft));
}

/** An open challenge's card is usually the answer to its command, and needs nothing of the worker. */
function hasCardToKeep(match: Match, { card }: Ledger): boolean {
  if (match.kind === "started") return true;
  if (!match.postedByBot && !match.isCardInDoubt) return match.closed !== null;
  return (
    !match.closed || !!match.isCardInDoubt || !!(card.message ?? match.card ?? card.mayBeStray)
  );
}

function boardsOwed(match: StartedMatch, ledger: Ledger): Seat[] {
  const seats = match.origin.kind === "solo" ? [] : SEATS.filter((seat) => personAt(match, seat));
  const outdated = seats.filter((seat) => {
    const { shows, mayHaveStrays } = ledger.deliveries[seat];
    const isBoardOutdated = shows !== editionOf(match, ledger);
    return mayHaveStrays || isBoardOutdated || isMentionOutdated(match, ledger, seat);
  });
  return [...seats.filter((seat) => isOwedNotice(match, ledger, seat)), ...outdated];
}

/** What was put off is owed again once its time has come, with the notice if that never arrived. */
export function deliveryOwedAgain(delivery: Delivery, now: number): Delivery {
  const { retryAt, wasMissed, ...rest } = delivery;
  if (retryAt === undefined || now < retryAt) return delivery;
  // A closed channel could not be searched either, so an unrecorded mention may be there.
  const told = wasMissed ? 0 : rest.told;
  return { ...rest, shows: "", mentionShows: "", mayHaveStrays: true, told };
}

/** Takes every message as sent. A reminder is not written off: a clock waits on its delivery. */
export function withMessagesWrittenOff(match: Match, ledger: Ledger): Ledger {
  const shows = match.kind === "started" ? editionOf(match, ledger) : "";
  const { post } = ledger;
  const paid = { shows, mentionShows: shows, told: match.version, mayHaveStrays: false };
  return {
    ...ledger,
    deliveries: perSeat((seat) => ({ ...ledger.deliveries[seat], ...paid, retryAt: undefined })),
    card: { ...ledger.card, shows: cardEditionOf(match, ledger) },
    post: isOwedPost(match, ledger) && post ? writtenOff(match, post) : post,
    litter: [],
  };
}

function writtenOff(match: Match, post: NonNullable<Ledger["post"]>): Ledger["post"] {
  return post.message ? { ...post, shows: postEditionOf(match) } : null;
}

export type Subject =
  | "yourMove"
  | "reminder"
  | "waiting"
  | "away"
  | "over"
  | `draw${"Offered" | "Accepted" | "Declined"}`
  | `rematch${"Offered" | "Accepted" | "Declined"}`;

/** What a mention says first. It is asked again at each edit, so it must be true of the present. */
export function noticeSubject(match: StartedMatch, ledger: Ledger, seat: Seat): Subject {
  const { ending, rematch, draw, origin, record } = match;
  if (rematch?.state === "offered" && rematch.by !== seat) return "rematchOffered";
  if (rematch?.state === "declined" && rematch.by === seat) return "rematchDeclined";
  if (ending) return ending.reason === "agreed" ? "drawAccepted" : "over";
  if (reminderOwed(match, ledger, seat) !== undefined) return "reminder";
  const { stage, awayUntil } = timerOf(match, ledger.timer);
  const isOpponentAway = toMove(match) !== seat && awayUntil !== null;
  if (isOpponentAway && hasJustLeft(match, otherSeat(seat))) return "away";
  if (isOfferedDraw(draw.offer, seat)) return "drawOffered";
  if (draw.offer?.declined && draw.offer.by === seat) return "drawDeclined";
  const isOfferer = origin.kind === "rematch" && origin.offeredBy === seat;
  if (isOfferer && record.moves.length === 0) return "rematchAccepted";
  if (toMove(match) === seat) return stage === "running" ? "yourMove" : "reminder";
  return isOpponentAway ? "away" : "waiting";
}
