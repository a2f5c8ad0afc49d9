import * as z from "zod/mini";
import { SEATS } from "../../game/frame.ts";
import { placeSchema } from "../../player/model/person.ts";

export const matchPlaceSchema = z.extend(placeSchema, {
  /** It was the server's lobby, so if it is lost, notices may go to the next. */
  isLobby: z.optional(z.boolean()),
});

/** A game's place in an event. At `endsAt` it goes to the fuller tray, unless its timer has put that back. */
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
    place: matchPlaceSchema,
    card: z.nullable(z.string()),
    challengedAt: z.optional(z.number()),
  }),
  z.object({
    kind: z.literal("rematch"),
    place: matchPlaceSchema,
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

export type MatchPlace = z.infer<typeof matchPlaceSchema>;
export type Fixture = z.infer<typeof fixtureSchema>;
