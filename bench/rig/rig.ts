// Plays AWS and Discord around the functions' bundles, all on loopback.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { commandDefinitions } from "../../src/app/definitions.ts";
import { readInteraction } from "../../src/discord/interaction.ts";
import { type HttpResult, json } from "../../src/discord/request.ts";
import { timeOf } from "../../src/discord/snowflake.ts";
import { createTableIfMissing, localTable, startDatabase } from "../../src/host/database.ts";
import type { RateLimits } from "../../src/playground/stand-in/gate.ts";
import { listen } from "../../src/playground/stand-in/listen.ts";
import { type Outcome, type Place, StandIn } from "../../src/playground/stand-in/stand-in.ts";
import type { Key, Table } from "../../src/store/database.ts";
import { systemClock } from "../../src/system/clock.ts";
import { type Bundle, type Lambda, startLambda } from "./lambda.ts";
import { type Meter, startMeter } from "./meter.ts";
import { bundleOf, type FunctionName } from "./stack.ts";

const DEFERRED_UPDATE = 6;

export type Draft = Outcome["interaction"];

export interface Rig extends Readonly<Record<FunctionName, Lambda>> {
  readonly discord: StandIn;
  readonly server: Place;
  /** For setting up and looking. It is not metered, and wakes no worker. */
  readonly table: Table;
  readonly meter: Meter;
  /** A new process. It is stopped with the rig at the latest. */
  start(bundle: Bundle, settings?: NodeJS.ProcessEnv): Lambda;
  /** Has an interaction answered, by the deferred function too if it is handed off. */
  send(draft: Draft, to?: Pick<Lambda, "invoke">, deferred?: Lambda): Promise<Outcome>;
  /** Has it deferred, as when the first attempt runs out of time. Only for a private control. */
  sendLate(draft: Draft): Promise<Outcome>;
  /** Milliseconds from the start of `work` until the stand-in has taken its first file. */
  untilUpload(work: () => Promise<unknown>): Promise<number>;
  /** Gives the worker one record of the table's stream. */
  wake(key: Key): Promise<void>;
  sweep(): Promise<void>;
}

/** Nothing of the caller's environment reaches a function, so none can reach a real account. */
export const NO_ACCOUNT = {
  AWS_REGION: "us-east-1",
  AWS_ACCESS_KEY_ID: "bench",
  AWS_SECRET_ACCESS_KEY: "bench",
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_CONFIG_FILE: "/dev/null",
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
  AWS_SHARED_CREDENTIALS_FILE: "/dev/null",
};

/** The meter slows each call to the table, so a rig is for counting or for timing. */
export async function withRig<T>(
  purpose: "counting" | "timing",
  work: (rig: Rig) => Promise<T>,
  limits?: RateLimits,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "downfall-bench-"));
  const database = await startDatabase(folder);
  const table = localTable(database.endpoint);
  await createTableIfMissing(table);
  const meter = await startMeter(database.endpoint, table);

  let target: Pick<Lambda, "invoke">;
  // The stand-in's clock waits for each answer, so that a slow one is a figure and not a failure.
  let waitingSince: number | undefined;
  const discord = new StandIn({
    clock: { ...systemClock, now: () => waitingSince ?? Date.now() },
    keepFiles: false,
    ...limits,
    deliver: async (_url, { headers, body }) => responseOf(await target.invoke({ headers, body })),
  });
  discord.connect({ endpointUrl: "http://127.0.0.1:9", commands: commandDefinitions() });
  const api = await discord.listen();

  const handedOff: object[] = [];
  const aws = await listen(async (request) => {
    const event = await request.json();
    if (!request.url.includes("/invocations")) {
      return Response.json({ Parameter: { Value: discord.botToken } });
    }
    handedOff.push(Object(event));
    return new Response(null, { status: 202 });
  }, 0);

  const started: Lambda[] = [];
  function start(bundle: Bundle, settings = {}): Lambda {
    const lambda = startLambda(bundle, {
      ...NO_ACCOUNT,
      AWS_ENDPOINT_URL: aws.url,
      AWS_ENDPOINT_URL_DYNAMODB: purpose === "counting" ? meter.url : database.endpoint,
      DISCORD_API_URL: api.apiUrl,
      DISCORD_PUBLIC_KEY: discord.publicKey,
      DOWNFALL_TABLE: table.name,
      DOWNFALL_STAGE: "bench",
      DOWNFALL_URL: "http://127.0.0.1:9",
      DOWNFALL_DEFERRED_FUNCTION: "deferred",
      DOWNFALL_TOKEN_PARAMETER: "/downfall/bench/bot-token",
      ...settings,
    });
    started.push(lambda);
    return lambda;
  }

  const rig: Rig = {
    ...{ discord, table, meter, start, server: discord.addServer() },
    interactions: start(bundleOf("interactions")),
    deferred: start(bundleOf("deferred")),
    page: start(bundleOf("page")),
    worker: start(bundleOf("worker")),
    async send(draft, to = rig.interactions, deferred = rig.deferred) {
      target = to;
      waitingSince = timeOf(draft.id);
      const outcome = await discord.send(draft);
      waitingSince = undefined;
      if (outcome.failure) throw new Error(`An interaction failed: ${outcome.failure}`);
      for (const event of handedOff.splice(0)) await deferred.invoke(event);
      return outcome;
    },
    sendLate(draft) {
      handedOff.push(Object(readInteraction(JSON.parse(draft.body))));
      return rig.send(draft, { invoke: async () => json({ type: DEFERRED_UPDATE }) });
    },
    async untilUpload(work) {
      let end: number | undefined;
      discord.intercept = async ({ files }, proceed) => {
        const response = await proceed();
        if (response.ok && files.length > 0) end ??= performance.now();
        return response;
      };
      const begin = performance.now();
      await work();
      discord.intercept = undefined;
      if (end === undefined) throw new Error("No picture was uploaded.");
      return end - begin;
    },
    async wake({ pk, sk }) {
      await rig.worker.invoke({
        Records: [{ dynamodb: { Keys: { pk: { S: pk }, sk: { S: sk } } } }],
      });
    },
    async sweep() {
      await rig.worker.invoke({ source: "aws.events" });
    },
  };

  try {
    return await work(rig);
  } finally {
    await Promise.all(started.map((lambda) => lambda.stop())).finally(async () => {
      await Promise.all([api.close(), aws.close(), meter.close(), database.close()]);
      rmSync(folder, { recursive: true });
    });
  }
}

function responseOf({ statusCode, headers, body }: HttpResult): Response {
  return new Response(body || null, { status: statusCode, headers });
}
