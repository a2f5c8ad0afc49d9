import * as z from "zod/mini";
import { defineKind, jsonData } from "../../store/kind.ts";
import { postedSchema } from "../model/person.ts";

/** A message of ours: by its id, or else by the act that it answered. */
const unwantedSchema = z.union([
  postedSchema,
  z.object({ channel: z.string(), act: z.string(), at: z.number() }),
]);
const litterSchema = z.object({ unwanted: unwantedSchema, refusedSince: z.number() });

export type Unwanted = z.infer<typeof unwantedSchema>;
export type Litter = z.infer<typeof litterSchema>;

/** A message to delete, in a channel that is closed to the bot. It outlasts the player whom that names. */
export const litterKind = defineKind({
  owner: "litter",
  name: "litter",
  names: "players, as the privacy page says",
  shape: jsonData(litterSchema),
});
