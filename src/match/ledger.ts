import * as z from "zod/mini";
import { perSeat, SEATS, type Seat } from "../game/frame.ts";
import { isOpen, type Match, perSeatSchema, type StartedMatch, stateOf } from "./match.ts";
import { ratingSchema } from "./rating.ts";
import { timerOf, timerSchema } from "./timer.ts";

const postedSchema = z.object({ channel: z.string(), message: z.string() });

/** A player's one live board, in their DMs. */
const boardSchema = z.object({
  posted: z.nullable(postedSchema),
  /** The edition that it shows. */
  shows: z.string(),
  /** The latest version that its player has been notified of. */
  told: z.number(),
  editedAt: z.number(),
  /** The message in the channel that stands in for a DM. */
  mention: z.nullable(postedSchema),
  trouble: z.nullable(z.enum(["closed", "failing"])),
  /** A board may have been sent without being recorded here. */
  unsure: z.boolean(),
});

/** What the worker has done for a match. What is owed is the difference between the two. */
export const ledgerSchema = z.object({
  boards: perSeatSchema(boardSchema),
  card: z.object({ message: z.nullable(z.string()), shows: z.string() }),
  /** Old messages, to be deleted. */
  litter: z.array(postedSchema),
  timer: z.nullable(timerSchema),
  /** Both players' ratings at the end, frozen so that each is rated against the other's old one. */
  ratings: z.nullable(perSeatSchema(ratingSchema)),
  counted: z.boolean(),
  retry: z.nullable(z.object({ since: z.number(), tries: z.number() })),
  lastError: z.nullable(z.object({ at: z.number(), cause: z.string() })),
});

export type Ledger = z.infer<typeof ledgerSchema>;
export type Board = z.infer<typeof boardSchema>;

export function newBoard(): Board {
  return {
    posted: null,
    shows: "",
    told: 0,
    editedAt: 0,
    mention: null,
    trouble: null,
    unsure: false,
  };
}

export function newLedger(): Ledger {
  return {
    boards: perSeat(newBoard),
    card: { message: null, shows: "" },
    litter: [],
    timer: null,
    ratings: null,
    counted: false,
    retry: null,
    lastError: null,
  };
}

/** Changes whenever a board's content does. */
export function editionOf(match: StartedMatch, ledger: Ledger): string {
  const { deadline, awayUntil } = timerOf(match, ledger.timer);
  return `${match.version}/${deadline}${awayUntil ? "/away" : ""}`;
}

/** The card changes at the start, at the end, and when a player is made anonymous. */
export function cardEditionOf(match: Match): string {
  const named = match.kind === "contest" ? SEATS.filter((seat) => match.players[seat]) : [];
  return `${stateOf(match)}/${named.length}`;
}

/** Since when a player has been owed a reminder, or word of an absence. */
export function nudgeOwed(match: StartedMatch, ledger: Ledger, seat: Seat): number | undefined {
  const { nudge } = timerOf(match, ledger.timer);
  return !match.ending && nudge?.seat === seat ? nudge.since : undefined;
}

export function isOwedNotice(match: StartedMatch, ledger: Ledger, seat: Seat): boolean {
  const isAlerted = match.alerts[seat] > ledger.boards[seat].told;
  return isAlerted || nudgeOwed(match, ledger, seat) !== undefined;
}

export type Debt = Seat | "card" | "litter" | "result";

/** In the order in which to pay them: whoever is waiting for a notice comes first. */
export function debtsOf(match: Match, ledger: Ledger): Debt[] {
  const debts = new Set<Debt>(match.kind === "contest" ? boardsOwed(match, ledger) : []);
  if (!isOpen(match) && !ledger.counted) debts.add("result");
  const hasCard = match.place.canPost && (match.kind === "contest" || match.card !== null);
  if (hasCard && ledger.card.shows !== cardEditionOf(match)) debts.add("card");
  if (ledger.litter.length > 0) debts.add("litter");
  return [...debts];
}

function boardsOwed(match: StartedMatch, ledger: Ledger): Seat[] {
  const seats = match.computer ? [] : SEATS.filter((seat) => match.players[seat]);
  const outdated = seats.filter((seat) => {
    const { shows, unsure } = ledger.boards[seat];
    return unsure || shows !== editionOf(match, ledger);
  });
  return [...seats.filter((seat) => isOwedNotice(match, ledger, seat)), ...outdated];
}

/** Takes every message as sent. A reminder is not written off: a clock waits on its delivery. */
export function writeOffMessages(match: Match, ledger: Ledger): void {
  const shows = match.kind === "contest" ? editionOf(match, ledger) : "";
  for (const seat of SEATS) {
    Object.assign(ledger.boards[seat], { shows, told: match.version, unsure: false });
  }
  ledger.card.shows = cardEditionOf(match);
  ledger.litter = [];
}
