import * as z from "zod/mini";
import { perSeat } from "../../game/frame.ts";
import { noticeSchema, postedSchema } from "../../player/model/person.ts";
import { ratingChangeSchema, ratingSchema } from "../../player/model/rating.ts";
import { postRecordSchema } from "../../server/model/posts.ts";
import { perSeatSchema } from "./match.ts";
import { timerSchema } from "./timer.ts";

/** What one player has been sent. */
const deliverySchema = z.object({
  /** Their one live board, in their DMs. */
  board: z.nullable(postedSchema),
  /** The edition that it shows. */
  shows: z.string(),
  editedAt: z.number(),
  /** The message in the channel that stands in for a DM. */
  mention: z.nullable(postedSchema),
  /** The edition that the mention shows. */
  mentionShows: z.string(),
  /** When to try again a mention that its channel refused, and since when it has. */
  retryAt: z.optional(z.number()),
  refusedSince: z.optional(z.number()),
  /** The latest version that they have been notified of. */
  told: z.number(),
  /** That notice only counts as sent: Discord refused it by both routes. */
  wasMissed: z.optional(z.boolean()),
  lastNotice: z.nullable(noticeSchema),
  /** When a notice last got to them. */
  reachedAt: z.number(),
  /** Since when DMs have failed in a way that may pass. */
  failingSince: z.nullable(z.number()),
  /** Why notices are reaching them by no route. */
  trouble: z.nullable(z.enum(["closed", "failing"])),
  /** A message may have been sent without being recorded here. */
  mayHaveStrays: z.boolean(),
});

/** What the worker has done for a match. What is owed is the difference between the two. */
export const ledgerSchema = z.object({
  deliveries: perSeatSchema(deliverySchema),
  card: postRecordSchema,
  /** The post of its result or of its lapse, or null if there is to be none. */
  post: z.nullable(postRecordSchema),
  /** Its lobby shows it among the games in progress. */
  listed: z.boolean(),
  /** Old messages, to be deleted. */
  litter: z.array(postedSchema),
  timer: z.nullable(timerSchema),
  /**
   * Both players' ratings at the end, frozen so that each is rated against the other's old one.
   * They stay until either player leaves, since a backup may hold only one of the two counts.
   */
  ratings: z.nullable(perSeatSchema(ratingSchema)),
  counted: z.boolean(),
  ratingChanges: perSeatSchema(z.nullable(ratingChangeSchema)),
  retry: z.nullable(z.object({ since: z.number(), tries: z.number() })),
  lastError: z.nullable(z.object({ at: z.number(), cause: z.string() })),
});

export type Ledger = z.infer<typeof ledgerSchema>;
export type Delivery = z.infer<typeof deliverySchema>;

export const NOTHING_DELIVERED: Delivery = {
  board: null,
  shows: "",
  editedAt: 0,
  mention: null,
  mentionShows: "",
  told: 0,
  lastNotice: null,
  reachedAt: 0,
  failingSince: null,
  trouble: null,
  mayHaveStrays: false,
};

export const NEW_LEDGER: Ledger = {
  deliveries: perSeat(() => NOTHING_DELIVERED),
  card: { message: null, shows: "" },
  post: { message: null, shows: "", mayBeStray: false },
  listed: false,
  litter: [],
  timer: null,
  ratings: null,
  counted: false,
  ratingChanges: perSeat(() => null),
  retry: null,
  lastError: null,
};
