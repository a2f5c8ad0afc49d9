import * as z from "zod/mini";

/** A lifted ban is kept with an empty `by`, so that importing a backup cannot bring it back. */
export const banSchema = z.object({
  at: z.number(),
  by: z.string(),
  reason: z.optional(z.string()),
});

export type Ban = z.infer<typeof banSchema>;

export function liftedAt(at: number): Ban {
  return { at, by: "" };
}
