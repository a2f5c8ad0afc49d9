/** The bot's posts in a server. */
import * as z from "zod/mini";
import type { Place } from "../../player/model/person.ts";

/** What the worker remembers of a public message: `PostRecord` says what each field is for. */
export const postRecordSchema = z.object({
  message: z.nullable(z.string()),
  channel: z.optional(z.string()),
  shows: z.string(),
  mayBeStray: z.optional(z.boolean()),
  retryAt: z.optional(z.number()),
  refusedSince: z.optional(z.number()),
});

/** Whether the bot may not read a channel's history, and so cannot find a message there. */
export function isBlindIn({ lacks }: Pick<Place, "lacks">): boolean {
  return !!lacks?.permissions.some((one) => one === "ReadMessageHistory" || one === "Connect");
}
