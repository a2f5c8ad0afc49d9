import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { type HttpResult, LARGEST_REQUEST } from "../discord/request.ts";
import { createVerifier } from "../discord/signature.ts";
import { createSigner } from "../player/kinds/secret.ts";
import type { Clock } from "../system/clock.ts";
import type { Telemetry } from "../system/telemetry.ts";
import { SECOND } from "../system/time.ts";
import { type Cloud, createCloud } from "./cloud.ts";
import { createTableIfMissing, localTable, startDatabase } from "./database.ts";
import { shareAddress } from "./folder.ts";

export interface HostOptions {
  /** 0 picks a free one. */
  readonly port: number;
  readonly dataDir: string;
  /** For real games: each write waits for the disk. */
  readonly flush?: boolean;
  readonly publicKey: string;
  readonly botToken: string;
  readonly apiUrl: string;
  /** The address at which players reach this host, for links to the page. */
  readonly url?: string;
  readonly contact?: string;
  readonly operators: readonly string[];
  readonly servers?: readonly string[];
  readonly clock: Clock;
  readonly telemetry?: Telemetry;
  readonly table?: string;
  /** A DynamoDB server to use instead of the embedded one. */
  readonly endpoint?: string;
}

export interface Host extends Omit<Cloud, "invoke"> {
  readonly url: string;
  close(): Promise<void>;
}

/** Sweeps cost nothing here, so they come more often than on AWS. */
const SWEEP_EVERY = 10 * SECOND;

/** The whole bot on this machine: `POST /interactions` and the page on 127.0.0.1, the worker and the sweep. */
export async function startHost(options: HostOptions): Promise<Host> {
  // A bad key is refused before anything is opened or created.
  createVerifier(options.publicKey);
  const database = options.endpoint
    ? { endpoint: options.endpoint, close: async () => {} }
    : await startDatabase(options.dataDir, { flush: options.flush });
  const table = localTable(database.endpoint, options.table);
  const signer = createSigner();
  const cloud = createCloud({ ...options, table, signer, token: async () => options.botToken });
  const server = createServer((request, response) => {
    answer(cloud, request)
      .then(({ statusCode, headers, body = "", isBase64Encoded }) =>
        response.writeHead(statusCode, headers).end(body, isBase64Encoded ? "base64" : "utf8"),
      )
      .catch(() => response.destroy());
  });
  try {
    await createTableIfMissing(table);
    // Made now, so that a disk that fills later stops nobody from looking at a board. If it is
    // full already, the host must still start, and the first request tries again.
    if (options.url) await signer.secret(table).catch(() => {});
    if (!options.endpoint) shareAddress(options.dataDir, database.endpoint);
    await once(server.listen(options.port, "127.0.0.1"), "listening");
  } catch (error) {
    await database.close();
    throw error;
  }
  void cloud.sweep();
  const schedule = setInterval(cloud.sweep, SWEEP_EVERY);
  return {
    ...cloud,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      clearInterval(schedule);
      server.close();
      await cloud.idle();
      server.closeAllConnections();
      table.client.destroy();
      await database.close();
    },
  };
}

/** Turns a request into the event that a function URL would give. */
async function answer(cloud: Cloud, request: IncomingMessage): Promise<HttpResult> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    // Just enough is kept for the handler to see that it is too much.
    if (size <= LARGEST_REQUEST) chunks.push(chunk);
    size += chunk.length;
  }
  const headers = Object.entries(request.headers).map(([name, value]) => [name, String(value)]);
  const body = Buffer.concat(chunks).toString("base64");
  const event = { headers: Object.fromEntries(headers), body, isBase64Encoded: true };
  const { method = "", url = "" } = request;
  const [rawPath = ""] = url.split("?");
  if (rawPath === "/interactions" && method === "POST") return cloud.invoke(event);
  return cloud.visit({ ...event, rawPath, requestContext: { http: { method } } });
}
