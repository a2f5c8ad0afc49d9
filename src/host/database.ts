import { once } from "node:events";
import { existsSync, mkdirSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import {
  type AttributeDefinition,
  CreateTableCommand,
  DescribeTableCommand,
  type KeySchemaElement,
} from "@aws-sdk/client-dynamodb";
import dynalite from "dynalite";
import { Level } from "level";
import { openTable, type Table } from "../store/database.ts";
import { INDEXES, KEYS } from "../store/table.ts";

export interface Database {
  readonly endpoint: string;
  close(): Promise<void>;
}

/** An embedded DynamoDB server on 127.0.0.1. With no folder it keeps its data in memory. */
export async function startDatabase(dataDir?: string): Promise<Database> {
  const lock = dataDir ? await lockFolder(dataDir) : undefined;
  const server = dynalite({ path: dataDir && tableFolder(dataDir), createTableMs: 0 });
  const [engine] = server.listeners("request");
  server.removeAllListeners("request").on("request", (request, response) => {
    // The engine checks no credentials, so no web page may talk to it.
    if (request.headers.origin) response.writeHead(403).end();
    else engine?.(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
      await lock?.close();
    },
  };
}

function tableFolder(dataDir: string): string {
  return join(dataDir, "table");
}

export function holdsData(dataDir: string): boolean {
  return existsSync(tableFolder(dataDir));
}

/**
 * The engine crashes on a folder that is taken, so an empty LevelDB beside it is opened first. The
 * system frees its lock however this process ends, which a file with a process id would not be.
 */
async function lockFolder(dataDir: string): Promise<Level> {
  try {
    // The folder holds every face, so it is for its owner alone.
    mkdirSync(tableFolder(dataDir), { recursive: true, mode: 0o700 });
    const lock = new Level(join(dataDir, "lock"));
    await lock.open();
    return lock;
  } catch (error) {
    const { code, message } = Object(Object(error).cause ?? error);
    const why =
      code === "LEVEL_LOCKED"
        ? "is in use by another `downfall serve`, `play` or `admin`. Stop that one first."
        : `cannot be used: ${message}`;
    throw new Error(`The data folder ${dataDir} ${why}`, { cause: error });
  }
}

/** The table on a server of this machine, with no look at any real account. */
export function localTable(endpoint: string, name = "downfall"): Table {
  const { AWS_REGION, AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY } = process.env;
  const isConfigured = endpoint === process.env.AWS_ENDPOINT_URL_DYNAMODB;
  const credentials = { accessKeyId: "local", secretAccessKey: "local" };
  const hasOwn = isConfigured && AWS_ACCESS_KEY_ID && AWS_SECRET_ACCESS_KEY;
  const region = AWS_REGION || "us-east-1";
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
