import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import {
  type AttributeDefinition,
  CreateTableCommand,
  DescribeTableCommand,
  type KeySchemaElement,
} from "@aws-sdk/client-dynamodb";
import { openTable, type Table } from "../store/database.ts";
import { INDEXES, KEYS } from "../store/table.ts";
import { optional } from "../system/settings.ts";
import { type Engine, engineInMemory, engineOnDisk } from "./engine.ts";
import { FolderInUse, lockFolder, sharedAddress } from "./folder.ts";

export interface Database {
  /** An embedded server's ends in a secret, and whoever has that can read every face. */
  readonly endpoint: string;
  close(): Promise<void>;
}

interface Reply {
  readonly statusCode: number;
  readonly body: unknown;
}

/**
 * An embedded DynamoDB server on 127.0.0.1. With no folder it keeps its data in memory. With
 * `flush`, each write waits for the disk, and so outlasts a power cut as well as a crash.
 */
export async function startDatabase(dataDir?: string, { flush = false } = {}): Promise<Database> {
  if (!dataDir) return listen(engineInMemory());
  const unlock = await lockFolder(dataDir);
  try {
    const { endpoint, close } = await listen(await engineOnDisk(dataDir, flush));
    return { endpoint, close: () => close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}

/** The server of the bot that is running on a folder, or else one of our own. */
export async function reachDatabase(dataDir: string): Promise<Database> {
  return startDatabase(dataDir, { flush: true }).catch((error: unknown) => {
    const endpoint = error instanceof FolderInUse && sharedAddress(dataDir);
    if (!endpoint) throw error;
    return { endpoint, close: async () => {} };
  });
}

async function listen(engine: Engine): Promise<Database> {
  // Every user of the machine, and every page in a browser, can reach the port.
  const secret = `/${randomBytes(24).toString("hex")}`;
  const server = createServer(async (request, response) => {
    if (!startsWithSecret(request.url, secret)) return void response.writeHead(403).end();
    const { statusCode, body } = await answer(engine, request);
    response.writeHead(statusCode, { "content-type": "application/x-amz-json-1.0" });
    response.end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}${secret}`,
    async close() {
      server.close().closeAllConnections();
      await engine.close();
    },
  };
}

function startsWithSecret(path: string | undefined, secret: string): boolean {
  const given = Buffer.alloc(secret.length);
  given.write(path ?? "");
  return timingSafeEqual(given, Buffer.from(secret));
}

async function answer(engine: Engine, request: IncomingMessage): Promise<Reply> {
  try {
    const [, operation = ""] = /\.(\w+)$/.exec(String(request.headers["x-amz-target"])) ?? [];
    return { statusCode: 200, body: await engine.perform(operation, await json(request)) };
  } catch (error) {
    // The SDK gives an error this name and message, and does not retry this status.
    const { name, message, statusCode = 507, body = { __type: name, message } } = Object(error);
    return { statusCode, body };
  }
}

/** The table on a server of this machine, with no look at any real account. */
export function localTable(endpoint: string, name = "downfall"): Table {
  const { AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY } = process.env;
  const isConfigured = endpoint === process.env.AWS_ENDPOINT_URL_DYNAMODB?.trim();
  const credentials = { accessKeyId: "local", secretAccessKey: "local" };
  const hasOwn = isConfigured && AWS_ACCESS_KEY_ID && AWS_SECRET_ACCESS_KEY;
  const region = optional("AWS_REGION") ?? "us-east-1";
  return openTable(name, { endpoint, region, ...(!hasOwn && { credentials }) });
}

export async function createTableIfMissing({ client, name: TableName }: Table): Promise<void> {
  const keysOf = ({ partition, sort }: { partition: string; sort: string }): KeySchemaElement[] => [
    { AttributeName: partition, KeyType: "HASH" },
    { AttributeName: sort, KeyType: "RANGE" },
  ];
  const types = new Map<string, AttributeDefinition["AttributeType"]>([
    [KEYS.partition, "S"],
    [KEYS.sort, "S"],
  ]);
  for (const { partition, sort } of Object.values(INDEXES))
    types.set(partition, "S").set(sort, "N");
  const creation = new CreateTableCommand({
    TableName,
    BillingMode: "PAY_PER_REQUEST",
    KeySchema: keysOf(KEYS),
    AttributeDefinitions: [...types].map(([AttributeName, AttributeType]) => ({
      AttributeName,
      AttributeType,
    })),
    GlobalSecondaryIndexes: Object.entries(INDEXES).map(([IndexName, keys]) => ({
      IndexName,
      KeySchema: keysOf(keys),
      Projection: { ProjectionType: "KEYS_ONLY" },
    })),
  });
  await client.send(creation).catch((error: unknown) => {
    if (!(error instanceof Error) || error.name !== "ResourceInUseException") throw error;
  });
  for (let wait = 5; wait < 30_000; wait *= 2) {
    const { Table } = await client.send(new DescribeTableCommand({ TableName }));
    if (Table?.TableStatus !== "CREATING") return;
    await setTimeout(wait);
  }
  throw new Error(`The table ${TableName} is still being created. Try again in a minute.`);
}
