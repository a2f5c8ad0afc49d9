import * as z from "zod/mini";

export const auditSchema = z.object({
  action: z.enum(["look", "end"]),
  /** A Discord user id, or a name for someone at a terminal. */
  by: z.string(),
  at: z.number(),
});

export type AuditEntry = z.infer<typeof auditSchema>;
