import { AsyncLocalStorage } from "node:async_hooks";
import { randomInt } from "node:crypto";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { createDeferred } from "../app/deferred.ts";
import { createEndpoint } from "../app/endpoint.ts";
import { createWorker } from "../app/worker.ts";
import { createPage, type PageEvent } from "../board/routes.ts";
import type { Api } from "../discord/http.ts";
import type { HttpEvent, HttpResult } from "../discord/request.ts";
import { createRest } from "../discord/rest.ts";
import { createSigner } from "../player/kinds/secret.ts";
import type { Item, Key, Table } from "../store/database.ts";
import { soonest } from "../store/due.ts";
import type { Signer } from "../store/service.ts";
import { WAKE } from "../store/table.ts";
import type { SecretRandom } from "../system/act.ts";
import type { Clock } from "../system/clock.ts";
import { createTelemetry, type Telemetry } from "../system/telemetry.ts";
import { packageRoot } from "./package-root.ts";

export interface CloudOptions extends Api {
  /** Its client is tapped for writes, so it must be this cloud's own. */
  readonly table: Table;
  readonly publicKey: string;
  readonly token: () => Promise<string>;
  readonly operators: readonly string[];
  readonly servers?: readonly string[];
  readonly clock: Clock;
  readonly telemetry?: Telemetry;
  readonly random?: SecretRandom;
  /** The page's public address. Without it, no message links there. */
  readonly url?: string;
  readonly contact?: string;
  readonly signer?: Signer;
}

export interface Cloud {
  /** The function URL. */
  invoke(event: HttpEvent): Promise<HttpResult>;
  /** The page's function URL. */
  visit(event: PageEvent): Promise<HttpResult>;
  /** The schedule. */
  sweep(): Promise<void>;
  /** Resolves once no invocation is running or waiting. */
  idle(): Promise<void>;
  nextDue(): Promise<number | undefined>;
}

/** As on AWS, where the stream hands the worker small batches, one after another. */
const BATCH = 10;

/**
 * What a request sets off waits until it is answered, as it would on another machine. All clouds
 * share this: on Node 20 each one that was ever used slows every promise in the process.
 */
const afterAnswer = new AsyncLocalStorage<{ tasks: (() => void)[] | undefined }>();

/** Plays AWS around the real handlers, in this process. */
export function createCloud(options: CloudOptions): Cloud {
  const { table, telemetry = createTelemetry(), random = randomInt } = options;
  const { url, signer = createSigner() } = options;
  const parts = { ...options, telemetry, random, page: url ? { url, signer } : undefined };
  const running = new Set<Promise<unknown>>();
  const track = <T>(work: Promise<T>): Promise<T> => {
    const settled = work.catch(() => undefined).finally(() => running.delete(settled));
    running.add(settled);
    return work;
  };
  const later = (task: () => void): void => {
    const { tasks } = afterAnswer.getStore() ?? {};
    if (tasks) tasks.push(task);
    else task();
  };

  const worker = createWorker({ ...parts, rest: createRest(parts) });
  const deferred = createDeferred(parts);
  const endpoint = createEndpoint({
    ...parts,
    handOff: async (interaction) =>
      later(() => void track(nextTurn().then(() => deferred(interaction)))),
  });

  const stream: Key[] = [];
  let isDraining = false;
  async function drain(): Promise<void> {
    isDraining = true;
    await nextTurn();
    while (stream.length > 0) {
      const keys = stream.splice(0, BATCH).map(({ pk, sk }) => ({ pk: { S: pk }, sk: { S: sk } }));
      await worker({ Records: keys.map((Keys) => ({ dynamodb: { Keys } })) });
    }
    isDraining = false;
  }
  onWrite(table, ({ pk, sk, [WAKE]: wake }) => {
    if (wake === undefined) return;
    later(() => {
      stream.push({ pk, sk });
      if (!isDraining) void track(drain());
    });
  });

  const page = createPage({ ...parts, signer, folder: join(packageRoot, "dist/board") });

  function serve(handle: () => Promise<HttpResult>): Promise<HttpResult> {
    const request: { tasks: (() => void)[] | undefined } = { tasks: [] };
    const answer = afterAnswer.run(request, handle).finally(() => {
      const { tasks = [] } = request;
      request.tasks = undefined;
      for (const task of tasks) task();
    });
    return track(answer);
  }

  return {
    invoke: (event) => serve(() => endpoint(event)),
    visit: (event) => serve(() => page(event)),
    sweep: () => track(worker({})),
    async idle() {
      while (running.size > 0) await Promise.all(running);
    },
    async nextDue() {
      const [first] = await soonest(table, 1, "owed", "timer");
      return first && Number(first.dueAt);
    },
  };
}

/** Gives each written item as the table's stream would: the whole of its new image. */
function onWrite({ client }: Table, listener: (item: Item) => void): void {
  client.middlewareStack.add(
    (next, { commandName }) =>
      async (call) => {
        const put = commandName === "PutItemCommand" && (call.input as { Item: Item }).Item;
        const result = await next(call);
        const image = put || (result.output as { Attributes?: Item }).Attributes;
        if (image) listener(image);
        return result;
      },
    { step: "initialize" },
  );
}
