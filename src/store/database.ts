import { DynamoDBClient, type DynamoDBClientConfig } from "@aws-sdk/client-dynamodb";
import {
  BatchGetCommand,
  DeleteCommand,
  DynamoDBDocumentClient,
  GetCommand,
  PutCommand,
  paginateQuery,
  UpdateCommand,
} from "@aws-sdk/lib-dynamodb";
import type { Clock } from "../system/clock.ts";
import { systemClock } from "../system/clock.ts";
import { INDEXES, type IndexName, KEYS } from "./table.ts";

export interface Table {
  readonly client: DynamoDBDocumentClient;
  /** The same connection, for items in DynamoDB's own types. */
  readonly raw: DynamoDBClient;
  readonly name: string;
  /** For backing off. */
  readonly clock: Pick<Clock, "sleep">;
  /** Abandons every call when it fires. */
  readonly signal?: AbortSignal;
  readonly memory?: Memory;
}

/** What a request has read so far. */
interface Memory {
  items?: Map<string, Item | undefined>;
}

/**
 * For one request. Until its first write it reads no item twice, so the router can fetch a player
 * and their match in one call, and an action that then asks for either costs nothing.
 */
export function remembering(table: Table): Table {
  return { ...table, memory: { items: new Map() } };
}

function forgetReads({ memory }: Table): void {
  if (memory) memory.items = undefined;
}

function nameOf({ pk, sk }: Key): string {
  return `${pk} ${sk}`;
}

export type Key = { readonly pk: string; readonly sk: string };
export type Item = Key & Readonly<Record<string, unknown>>;
type Values = Readonly<Record<string, unknown>>;

export function openTable(name: string, config: DynamoDBClientConfig = {}): Table {
  // The SDK's own default is to wait for ever.
  const requestHandler = {
    connectionTimeout: 1000,
    requestTimeout: 3000,
    throwOnRequestTimeout: true,
  };
  const raw = new DynamoDBClient({ requestHandler, ...config });
  return {
    name,
    raw,
    clock: systemClock,
    client: DynamoDBDocumentClient.from(raw, {
      marshallOptions: { removeUndefinedValues: true },
    }),
  };
}

export async function get(table: Table, key: Key): Promise<Item | undefined> {
  const known = table.memory?.items;
  if (known?.has(nameOf(key))) return known.get(nameOf(key));
  const command = new GetCommand({ TableName: table.name, Key: key, ConsistentRead: true });
  const { Item } = await table.client.send(command, { abortSignal: table.signal });
  known?.set(nameOf(key), Item as Item | undefined);
  return Item as Item | undefined;
}

const BATCH = 100;
/** Keys go unprocessed when the table is short of capacity, so asking again at once would not help. */
const FIRST_WAIT = 20;
const LONGEST_WAIT = 320;

/** The items at these keys, in the keys' order. */
export async function getAll(table: Table, keys: readonly Key[]): Promise<(Item | undefined)[]> {
  const known = table.memory?.items;
  const found = new Map(known);
  const distinct = new Map(keys.map((key) => [nameOf(key), key]));
  const wanted = [...distinct.values()].filter((key) => !found.has(nameOf(key)));
  for (let wait = FIRST_WAIT; wanted.length > 0; ) {
    const RequestItems = { [table.name]: { Keys: wanted.splice(0, BATCH), ConsistentRead: true } };
    const { Responses, UnprocessedKeys } = await table.client.send(
      new BatchGetCommand({ RequestItems }),
      { abortSignal: table.signal },
    );
    for (const item of (Responses?.[table.name] ?? []) as Item[]) found.set(nameOf(item), item);
    // DynamoDB throws if it can process no key at all, so this always makes progress.
    const unprocessed = (UnprocessedKeys?.[table.name]?.Keys ?? []) as Key[];
    if (unprocessed.length === 0) continue;
    wanted.push(...unprocessed);
    await table.clock.sleep(wait);
    wait = Math.min(2 * wait, LONGEST_WAIT);
  }
  for (const name of distinct.keys()) known?.set(name, found.get(name));
  return keys.map((key) => found.get(nameOf(key)));
}

/** Expressions write attributes as `#name` and values as `:name`. */
export interface Condition {
  readonly only?: string;
  readonly values?: Values;
}

/** False if the condition failed. */
export async function put(table: Table, item: Item, condition: Condition = {}): Promise<boolean> {
  forgetReads(table);
  const command = new PutCommand({ ...conditioned(table, condition), Item: item });
  return !!(await unlessFailed(table.client.send(command, { abortSignal: table.signal })));
}

export async function remove(table: Table, key: Key, condition: Condition = {}): Promise<boolean> {
  forgetReads(table);
  const command = new DeleteCommand({ ...conditioned(table, condition), Key: key });
  return !!(await unlessFailed(table.client.send(command, { abortSignal: table.signal })));
}

export interface Update extends Condition {
  /** An attribute set to undefined is removed. */
  readonly set: Values;
  readonly add?: Readonly<Record<string, number>>;
  /** Goes at the end of a list, which need not be there yet. */
  readonly append?: Readonly<Record<string, readonly unknown[]>>;
}

/** The item as it now is, or undefined if the condition failed. */
export async function update(table: Table, key: Key, change: Update): Promise<Item | undefined> {
  forgetReads(table);
  const { set, add = {}, append = {}, only } = change;
  const names = Object.keys(set);
  const kept = names.filter((name) => set[name] !== undefined);
  const clauses = {
    SET: [
      ...kept.map((name) => `#${name} = :new_${name}`),
      ...Object.keys(append).map(
        (name) => `#${name} = list_append(if_not_exists(#${name}, :empty), :new_${name})`,
      ),
    ],
    REMOVE: names.filter((name) => !kept.includes(name)).map((name) => `#${name}`),
    ADD: Object.keys(add).map((name) => `#${name} :new_${name}`),
  };
  const UpdateExpression = Object.entries(clauses)
    .flatMap(([verb, parts]) => (parts.length > 0 ? `${verb} ${parts.join(", ")}` : []))
    .join(" ");
  const given = Object.entries({ ...set, ...add, ...append }).map(([name, value]) => [
    `new_${name}`,
    value,
  ]);
  const values = { ...change.values, empty: [], ...Object.fromEntries(given) };
  const command = new UpdateCommand({
    ...expressed(table, `${UpdateExpression} ${only}`, values),
    Key: key,
    UpdateExpression,
    ConditionExpression: only,
    // The lease needs it, and the one-machine host makes its stream of it.
    ReturnValues: "ALL_NEW",
  });
  const done = await unlessFailed(table.client.send(command, { abortSignal: table.signal }));
  return done?.Attributes as Item | undefined;
}

export interface Query {
  readonly index?: IndexName;
  readonly partition: string;
  /** A condition on the sort key, which it calls `#sort`. */
  readonly where?: string;
  readonly values?: Values;
  readonly descending?: boolean;
  /** The keys of the item after which to go on. */
  readonly after?: Item;
  readonly pageSize?: number;
}

/** Reads page after page, for as long as the caller keeps asking. */
export async function* query(table: Table, wanted: Query): AsyncGenerator<Item> {
  const { index, partition, where, descending, pageSize } = wanted;
  const keys = index ? INDEXES[index] : KEYS;
  const sorted = where ? ` AND ${where.replace("#sort", `#${keys.sort}`)}` : "";
  const KeyConditionExpression = `#${keys.partition} = :partition${sorted}`;
  const pages = paginateQuery(
    { client: table.client, pageSize, startingToken: wanted.after },
    {
      ...expressed(table, KeyConditionExpression, { ...wanted.values, partition }),
      KeyConditionExpression,
      IndexName: index,
      ConsistentRead: !index,
      ScanIndexForward: !descending,
    },
    { abortSignal: table.signal },
  );
  for await (const page of pages) yield* (page.Items ?? []) as Item[];
}

export async function queryFirst(table: Table, limit: number, wanted: Query): Promise<Item[]> {
  const items: Item[] = [];
  for await (const item of query(table, { ...wanted, pageSize: limit })) {
    if (items.push(item) === limit) break;
  }
  return items;
}

interface Expressed {
  readonly TableName: string;
  readonly ExpressionAttributeNames?: Record<string, string>;
  readonly ExpressionAttributeValues?: Values;
  readonly ConditionExpression?: string;
}

function conditioned(table: Table, { only, values = {} }: Condition): Expressed {
  return { ...expressed(table, only ?? "", values), ConditionExpression: only };
}

/** DynamoDB refuses names and values that an expression does not use, and empty maps of them. */
function expressed(table: Table, expression: string, values: Values): Expressed {
  const used = <T>(pattern: RegExp, value: (name: string) => T): Record<string, T> | undefined => {
    const entries = expression.match(pattern)?.map((mark) => [mark, value(mark.slice(1))]);
    return entries && Object.fromEntries(entries);
  };
  return {
    TableName: table.name,
    ExpressionAttributeNames: used(/#\w+/g, (name) => name),
    ExpressionAttributeValues: used(/:\w+/g, (name) => values[name]),
  };
}

/** Undefined if the write's condition failed. */
export function unlessFailed<T>(write: Promise<T>): Promise<T | undefined> {
  return write.catch((error: unknown) => {
    if (error instanceof Error && error.name === "ConditionalCheckFailedException")
      return undefined;
    throw error;
  });
}
