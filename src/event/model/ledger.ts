/** What the worker has done for an event. What is owed is the difference between the two. */
import * as z from "zod/mini";
import { SEATS, type Seat } from "../../game/frame.ts";
import { postRecordSchema } from "../../server/model/posts.ts";
import {
  type Bye,
  type Event,
  type GamePairing,
  gamesOf,
  isOver,
  keyOf,
  liveGamesOf,
  presentByesOf,
} from "./event.ts";
import { isSequel, stopOf } from "./series.ts";

export const eventLedgerSchema = z.object({
  /** For each live game, what it has been made to do. */
  games: z.record(z.string(), z.enum(["play", "forfeit", "go-on-alone"])),
  /** For each post, its message and a digest of what that shows. */
  posts: z.record(z.string(), postRecordSchema),
  /** By `byeKeyOf`, the byes that their players have been told of. */
  byesTold: z.array(z.string()),
  /** Whether its winners have been credited. */
  crowned: z.boolean(),
  /** A digest of the `copiedUsers` that a deletion can find there. */
  linked: z.optional(z.string()),
  /** How many visits running have left something undone. */
  tries: z.number(),
});

export type EventLedger = z.infer<typeof eventLedgerSchema>;

export const NOTHING_DONE: EventLedger = {
  games: {},
  posts: {},
  byesTold: [],
  crowned: false,
  tries: 0,
};

/** The seat of a player who has left or been removed. One who is only absent has a clock. */
export function forfeiterOf({ entrants }: Event, pairing: GamePairing): Seat | undefined {
  return SEATS.find((seat) => ["left", "removed"].includes(entrants[pairing[seat]]?.status ?? ""));
}

export function courseOf(event: Event, pairing: GamePairing): EventLedger["games"][string] {
  if (forfeiterOf(event, pairing)) return "forfeit";
  return isOver(event) ? "go-on-alone" : "play";
}

export function gamesOwed(event: Event, { games }: EventLedger): GamePairing[] {
  return liveGamesOf(event).filter((one) => games[keyOf(event, one)] !== courseOf(event, one));
}

export function byeKeyOf({ round, player }: Bye): string {
  return `${round}/${player}`;
}

export function byesOwed(event: Event, { byesTold }: EventLedger): Bye[] {
  return presentByesOf(event).filter((bye) => !byesTold.includes(byeKeyOf(bye)));
}

/** A round's number, or one of the others. `stop` says that a series has stopped. */
export type Post = number | "closing" | "stop" | "card";

/** The card is last: a new post opens an archived thread, so that the card need not be replaced. */
export function postsOf(event: Event): Post[] {
  const posts: Post[] = [...new Set(gamesOf(event).map(({ round }) => round))];
  if (isOver(event)) posts.push("closing");
  // For its other reasons, a series stops as an event closes, or because someone has asked.
  if (["organiser", "not-served"].includes(stopOf(event) ?? "")) posts.push("stop");
  return event.card || isSequel(event) ? [...posts, "card"] : posts;
}
