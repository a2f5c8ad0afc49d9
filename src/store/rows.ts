/** Rows hold nothing but their keys, so writing one twice is writing it once. */
import { type Item, type Key, put, type Query, type Table } from "./database.ts";
import { NOT_NEWER } from "./format.ts";

export const ROW_FORMAT = 1;

export async function putRow(table: Table, row: Item): Promise<void> {
  const only = `attribute_not_exists(#pk) OR ${NOT_NEWER}`;
  await put(table, { ...row, format: ROW_FORMAT }, { only, values: { format: ROW_FORMAT } });
}

export function rowsUnder(partition: string, kind: string): Query {
  return { partition, where: "begins_with(#sort, :kind)", values: { kind: `${kind}#` } };
}

/** A sort key that puts rows in order of time. */
export function timedKey(kind: string, at: number, rest: string): string {
  return `${kind}#${String(at).padStart(14, "0")}#${rest}`;
}

export function lastPartOf({ sk }: Key): string {
  return sk.slice(sk.lastIndexOf("#") + 1);
}

/** The id in a partition key such as `server#123`. */
export function ownerOf({ pk }: Key): string {
  return pk.slice(pk.indexOf("#") + 1);
}
