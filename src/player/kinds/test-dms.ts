import * as z from "zod/mini";
import { waking } from "../../store/due.ts";
import { defineKind, jsonData } from "../../store/kind.ts";

const orderSchema = z.object({
  id: z.string(),
  user: z.string(),
  locale: z.string(),
  /** Where to say how it went. Discord honours the token for a quarter of an hour. */
  replyTo: z.object({ applicationId: z.string(), token: z.string(), sentAt: z.number() }),
});

export type TestDmOrder = z.infer<typeof orderSchema>;

/** A test DM that the worker is yet to send. It removes the item, and the player keeps the outcome. */
export const testDmKind = defineKind({
  owner: "test-dm",
  name: "test-dm",
  names: "players, as the privacy page says",
  shape: jsonData(orderSchema),
  without: () => undefined,
  attributes: ({ replyTo }, key) => waking(key, replyTo.sentAt),
});
