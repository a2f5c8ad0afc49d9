/** The export format: a line that names it, a line for each item, and a line that counts them. */
import * as z from "zod/mini";
import type { RawItem } from "../../app/backup/raw.ts";
import { type Found, jsonLine, valuesIn } from "../json.ts";
import { BadFile } from "../text.ts";

const VERSION = 1;
/** In characters. An item has 400 kB at most, and JSON can take six characters for a byte. */
const LONGEST_ITEM = 4_000_000;

export async function* writeArchive(pages: AsyncIterable<RawItem[]>): AsyncGenerator<string> {
  yield jsonLine({ export: "downfall", version: VERSION });
  let items = 0;
  for await (const page of pages) {
    items += page.length;
    yield page.map((Item) => jsonLine({ Item: canonical(Item) })).join("");
  }
  yield jsonLine({ items });
}

/** Names in order, so that equal items make equal lines, and bytes in base 64. */
function canonical(value: unknown): unknown {
  if (value instanceof Uint8Array) return Buffer.from(value).toString("base64");
  if (Array.isArray(value)) return value.map(canonical);
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(entries.map(([name, part]) => [name, canonical(part)]));
}

const number = z.string().check(z.regex(/^-?\d+(\.\d+)?(e[+-]?\d+)?$/i));
const bytes = z.pipe(
  z.base64(),
  z.transform((text: string) => Buffer.from(text, "base64")),
);
const attribute: z.ZodMiniType<RawItem[string]> = z.lazy(() =>
  z.union([
    z.strictObject({ S: z.string() }),
    z.strictObject({ N: number }),
    z.strictObject({ BOOL: z.boolean() }),
    z.strictObject({ NULL: z.literal(true) }),
    z.strictObject({ B: bytes }),
    z.strictObject({ SS: z.array(z.string()) }),
    z.strictObject({ NS: z.array(number) }),
    z.strictObject({ BS: z.array(bytes) }),
    z.strictObject({ L: z.array(attribute) }),
    z.strictObject({ M: z.record(z.string(), attribute) }),
  ]),
);

const headSchema = z.object({ export: z.literal("downfall"), version: z.number() });
const itemSchema = z.object({ Item: z.record(z.string(), attribute) });
const tailSchema = z.object({ items: z.number() });

export interface ArchivedItem {
  readonly line: number;
  readonly item: RawItem;
}

export function startsArchive(value: unknown): boolean {
  return headSchema.safeParse(value).success;
}

export function readArchive(chunks: AsyncIterable<string>): AsyncGenerator<ArchivedItem> {
  return entriesIn(valuesIn(chunks));
}

/** Throws at the first fault, with its line. It quotes no value, which could be a face. */
export async function* entriesIn(values: AsyncIterable<Found>): AsyncGenerator<ArchivedItem> {
  let expected: "head" | "item" | "nothing" = "head";
  let items = 0;
  let last = 0;
  for await (const { line, text } of values) {
    last = line;
    if (text.length > LONGEST_ITEM) throw fault(line, "it is longer than any item can be");
    const value = parse(text);
    if (expected === "nothing") throw fault(line, "there is more after the export's last line");
    if (expected === "head") {
      checkHead(line, value);
      expected = "item";
    } else if (value === undefined) {
      throw fault(line, "it is not JSON: the file is damaged, or was cut short here");
    } else if (Object(value).Item instanceof Object) {
      items++;
      yield { line, item: itemOf(line, value) };
    } else {
      const counted = tailSchema.safeParse(value).data?.items;
      if (counted === undefined) throw fault(line, "it is neither an item nor the last line");
      if (counted !== items)
        throw fault(line, `it counts ${counted} items, but there are ${items}`);
      expected = "nothing";
    }
  }
  if (expected === "head") throw new BadFile("it is empty");
  if (expected === "item") throw fault(last, "the file was cut short: no count of items follows");
}

export function fault(line: number, cause: string): Error {
  return new BadFile(`line ${line}: ${cause}`);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function checkHead(line: number, value: unknown): void {
  const version = headSchema.safeParse(value).data?.version;
  if (version === undefined) throw fault(line, "it is not the start of a Downfall export");
  if (version !== VERSION) {
    throw fault(line, `the export is in version ${version}, and this release reads ${VERSION}`);
  }
}

function itemOf(line: number, value: unknown): RawItem {
  const { data, error } = itemSchema.safeParse(value);
  if (!data) {
    const name = JSON.stringify(error.issues[0]?.path.at(1) ?? "Item").slice(0, 40);
    throw fault(line, `the attribute ${name} is not a DynamoDB value, such as {"S":"text"}`);
  }
  if (!data.Item.pk?.S || !data.Item.sk?.S) throw fault(line, "an item needs pk and sk, as text");
  return data.Item;
}
