import * as z from "zod/mini";
import { SEATS } from "../game/frame.ts";

const permissionSchema = z.enum([
  "ViewChannel",
  "SendMessages",
  "SendMessagesInThreads",
  "AttachFiles",
  "ReadMessageHistory",
  "ManageThreads",
]);

/** Where a challenge was made, and so where its game's card and mentions go. */
export const placeSchema = z.object({
  channel: z.string(),
  server: z.nullable(z.string()),
  locale: z.string(),
  /** False where the app is installed only to a user. */
  canPost: z.boolean(),
  /** The permissions that its players were told the bot lacks, and whether that stops its posts. */
  lacks: z.optional(z.object({ permissions: z.array(permissionSchema), mutes: z.boolean() })),
});

/** A game's place in an event. At `endsAt` it goes to the fuller tray. */
const fixtureSchema = z.object({
  id: z.string(),
  name: z.string(),
  round: z.number(),
  endsAt: z.number(),
});

/** How a match came to start. */
export const originSchema = z.discriminatedUnion("kind", [
  /** `card` is the challenge's public message, if we have learnt which it is. */
  z.object({
    kind: z.literal("challenge"),
    place: placeSchema,
    card: z.nullable(z.string()),
    challengedAt: z.optional(z.number()),
  }),
  z.object({
    kind: z.literal("rematch"),
    place: placeSchema,
    offeredBy: z.optional(z.enum(SEATS)),
  }),
  z.object({ kind: z.literal("event"), place: placeSchema, event: fixtureSchema }),
  z.object({ kind: z.literal("cancelled-event"), place: placeSchema, event: fixtureSchema }),
  /** Any game against the computer. `from` is the game whose first moves it began with. */
  z.object({
    kind: z.literal("solo"),
    isRematch: z.optional(z.boolean()),
    from: z.optional(z.object({ match: z.string(), moves: z.number() })),
  }),
]);

export type Fixture = z.infer<typeof fixtureSchema>;
export type Place = z.infer<typeof placeSchema>;

/** Where the bot cannot post, only a press can bring a card up to date. */
export function isMuted({ canPost, lacks }: Place): boolean {
  return !canPost || !!lacks?.mutes;
}
