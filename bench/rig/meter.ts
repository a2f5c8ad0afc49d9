// Stands before the table, and works out what DynamoDB would bill from the items that pass.
import { GetItemCommand } from "@aws-sdk/client-dynamodb";
import { listen } from "../../src/playground/stand-in/listen.ts";
import type { Key, Table } from "../../src/store/database.ts";
import { INDEXES, WAKE } from "../../src/store/table.ts";
import { sum } from "../figures.ts";

/** As on the wire. */
type Item = Readonly<Record<string, { S?: string; N?: string } | undefined>>;

export interface Usage {
  readonly operation: string;
  readonly items: number;
  readonly readUnits: number;
  readonly writeUnits: number;
}

export interface Meter {
  readonly url: string;
  /** One for each call, in order. */
  readonly usage: Usage[];
  /** The records that the stream's filter has let through. */
  readonly stream: Key[];
  /** The stored size of an item, in bytes. */
  sizeAt(key: Key): Promise<number>;
  close(): Promise<void>;
}

export async function startMeter(endpoint: string, { client, name }: Table): Promise<Meter> {
  const usage: Usage[] = [];
  const stream: Key[] = [];

  async function read({ pk, sk }: Key): Promise<Item | undefined> {
    const Key = { pk: { S: pk }, sk: { S: sk } };
    return (await client.send(new GetItemCommand({ TableName: name, Key }))).Item;
  }

  const { url, close } = await listen(async (request) => {
    const { method, headers } = request;
    const operation = String(headers.get("x-amz-target")?.split(".")[1]);
    const body = await request.text();
    const input = JSON.parse(body);
    const written = /^(Put|Update|Delete)Item$/.test(operation) && (input.Key ?? input.Item);
    const key = written && { pk: written.pk.S, sk: written.sk.S };

    const before = key && (await read(key));
    const response = await fetch(endpoint, { method, headers, body });
    const output = Object(await response.json());
    if (key) {
      const after = await read(key);
      usage.push({ operation, items: 1, readUnits: 0, writeUnits: writeUnits(before, after) });
      if (response.ok && after?.[WAKE]) stream.push(key);
    } else if (operation === "Query") {
      // A query is rounded up as a whole, and one of an index is not consistent, so half the price.
      const units = readUnits(sum(output.Items.map(sizeOf))) / (input.IndexName ? 2 : 1);
      usage.push({ operation, items: output.ScannedCount, readUnits: units, writeUnits: 0 });
    } else if (operation.endsWith("GetItem")) {
      const found: (Item | undefined)[] = output.Responses?.[name] ?? [output.Item];
      const asked = input.RequestItems?.[name].Keys.length ?? 1;
      const units = sum(found.map((item) => readUnits(sizeOf(item)))) + asked - found.length;
      usage.push({ operation, items: asked, readUnits: units, writeUnits: 0 });
    } else throw new Error(`The meter cannot price ${operation}.`);
    return Response.json(output, { status: response.status });
  }, 0);

  return { url, usage, stream, close, sizeAt: async (key) => sizeOf(await read(key)) };
}

/** Names and texts count by their bytes, and a number takes a byte for two digits, and one more. */
function sizeOf(item: Item = {}): number {
  const sizes = Object.entries(item).map(([name, { S = "", N } = {}]) => {
    return name.length + (N ? Math.ceil(N.length / 2) + 1 : Buffer.byteLength(S) || 1);
  });
  return sum(sizes);
}

function readUnits(bytes: number): number {
  return Math.max(1, Math.ceil(bytes / 4096));
}

/** The larger image is billed, even if the condition fails, and each index entry put or removed. */
function writeUnits(before: Item | undefined, after: Item | undefined): number {
  const indexWrites = Object.values(INDEXES).map(({ partition, sort }) => {
    const [was, is] = [before, after].map(
      (item) => item?.[partition] && item[sort] && `${item[partition].S} ${item[sort].N}`,
    );
    return was === is ? 0 : [was, is].filter(Boolean).length;
  });
  return Math.max(1, Math.ceil(Math.max(sizeOf(before), sizeOf(after)) / 1024)) + sum(indexWrites);
}
