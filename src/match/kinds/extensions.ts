import * as z from "zod/mini";
import type { Table } from "../../store/database.ts";
import { waking } from "../../store/due.ts";
import { change } from "../../store/items.ts";
import { defineKind, jsonData } from "../../store/kind.ts";
import { type Extension, extensionSchema } from "../model/timer.ts";

const extensionsSchema = z.object({
  granted: z.array(z.extend(extensionSchema, { by: z.string() })),
  /** How far the worker has got in showing the new deadlines; null when it is through. */
  cursor: z.nullable(z.string()),
});

export type Extensions = z.infer<typeof extensionsSchema>;

/** Time that operators have added to the clocks. There is one such item. */
export const extensionsKind = defineKind({
  owner: "service",
  name: "extensions",
  names: "players, as the privacy page says",
  shape: jsonData(extensionsSchema),
  blank: (): Extensions => ({ granted: [], cursor: null }),
  attributes: ({ cursor }, key) => (cursor === null ? {} : waking(key, 0)),
  follows: (later, earlier) => (later.granted.at(-1)?.at ?? 0) >= (earlier.granted.at(-1)?.at ?? 0),
});

export const EXTENSIONS = extensionsKind.at("");

/** One write extends every clock: each takes the time in when the worker next looks at it. */
export async function grantExtension(
  table: Table,
  extension: Extension & { by: string },
): Promise<void> {
  await change(table, EXTENSIONS, (extensions) => {
    if (extensions.granted.some(({ id }) => id === extension.id)) return extensions;
    return { granted: [...extensions.granted, extension].slice(-20), cursor: "" };
  });
}
