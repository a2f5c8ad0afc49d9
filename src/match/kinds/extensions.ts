import * as z from "zod/mini";
import type { Table } from "../../store/database.ts";
import { changeDocument, type Document } from "../../store/documents.ts";
import { waking } from "../../store/due.ts";
import { type Extension, extensionSchema } from "../model/timer.ts";

const schema = z.object({
  granted: z.array(z.extend(extensionSchema, { by: z.string() })),
  /** How far the worker has got in showing the new deadlines; null when it is through. */
  cursor: z.nullable(z.string()),
});

const key = { pk: "service", sk: "extensions" };

export type Extensions = z.infer<typeof schema>;

export const EXTENSIONS: Document<Extensions> = {
  key,
  schema,
  blank: { granted: [], cursor: null },
  attributes: ({ cursor }) => (cursor === null ? {} : waking(key, 0)),
};

/** One write extends every clock: each takes the time in when the worker next looks at it. */
export async function grantExtension(
  table: Table,
  extension: Extension & { by: string },
): Promise<void> {
  await changeDocument(table, EXTENSIONS, (extensions) => {
    if (extensions.granted.some(({ id }) => id === extension.id)) return extensions;
    return { granted: [...extensions.granted, extension].slice(-20), cursor: "" };
  });
}
