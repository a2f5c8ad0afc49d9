/** What a match is owed: the difference between it and its ledger. */

import { perSeat, SEATS, type Seat } from "../game/frame.ts";
import { wasPaired } from "./in-event.ts";
import type { Ledger } from "./ledger.ts";
import { isOpen, type Match, placeOf, type StartedMatch, stateOf, toMove } from "./match.ts";
import { peopleIn, personAt } from "./occupant.ts";
import { timerOf } from "./timer.ts";

/** Changes whenever a board's content does. */
export function editionOf(match: StartedMatch, ledger: Ledger): string {
  const { deadline, awayUntil } = timerOf(match, ledger.timer);
  return `${match.version}/${deadline}${awayUntil ? "/away" : ""}${ratedMark(ledger)}`;
}

/** The card changes at the start, at the end, and when a player is made anonymous. */
export function cardEditionOf(match: Match, ledger: Ledger): string {
  const named = match.kind === "started" ? peopleIn(match).length : 0;
  return `${stateOf(match)}/${named}${ratedMark(ledger)}`;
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

export type Debt = Seat | "card" | "litter" | "result";

/**
 * In the order in which to pay them. The result is first, since messages tell of what it does to
 * the ratings; then whoever is waiting for a notice; and last the litter that the others make.
 */
export function debtsOf(match: Match, ledger: Ledger): Debt[] {
  const debts = new Set<Debt>(!isOpen(match) && !ledger.counted ? ["result"] : []);
  if (match.kind === "started") for (const seat of boardsOwed(match, ledger)) debts.add(seat);
  const hasCard = placeOf(match)?.canPost && stateOf(match) !== "challenge";
  if (hasCard && !wasPaired(match) && ledger.card.shows !== cardEditionOf(match, ledger))
    debts.add("card");
  if (ledger.litter.length > 0) debts.add("litter");
  return [...debts];
}

function boardsOwed(match: StartedMatch, ledger: Ledger): Seat[] {
  const seats = match.origin.kind === "solo" ? [] : SEATS.filter((seat) => personAt(match, seat));
  const outdated = seats.filter((seat) => {
    const { shows, mayHaveStrays } = ledger.deliveries[seat];
    return mayHaveStrays || shows !== editionOf(match, ledger);
  });
  return [...seats.filter((seat) => isOwedNotice(match, ledger, seat)), ...outdated];
}

/** Takes every message as sent. A reminder is not written off: a clock waits on its delivery. */
export function withMessagesWrittenOff(match: Match, ledger: Ledger): Ledger {
  const shows = match.kind === "started" ? editionOf(match, ledger) : "";
  const paid = { shows, told: match.version, mayHaveStrays: false };
  return {
    ...ledger,
    deliveries: perSeat((seat) => ({ ...ledger.deliveries[seat], ...paid })),
    card: { ...ledger.card, shows: cardEditionOf(match, ledger) },
    litter: [],
  };
}
