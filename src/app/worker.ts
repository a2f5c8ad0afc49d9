import * as z from "zod/mini";
import type { Key } from "../store/database.ts";
import { dueBy } from "../store/due.ts";
import { runDuty, type Worker } from "../store/duty.ts";
import { SECOND } from "../system/time.ts";
import { listedAt } from "./kinds.ts";

/** Nothing is begun after this, so that all of it ends within the function's minute. */
const LATEST_START = 35 * SECOND;
const ITEMS_AT_ONCE_IN_A_SHARD = 2;

const text = z.object({ S: z.string() });
const batchSchema = z.object({
  Records: z.array(z.object({ dynamodb: z.object({ Keys: z.object({ pk: text, sk: text }) }) })),
});

/**
 * Takes a batch from the table's stream, or anything else as the cue to sweep. It never throws:
 * a failed batch would block every game behind it, and whatever fails is still due.
 */
export function createWorker(worker: Worker): (event: unknown) => Promise<void> {
  return async (event) => {
    const batch = batchSchema.safeParse(event).data;
    if (!batch) return sweep(worker);
    // A record only says where to look, so those of one item are all the same.
    const keys = batch.Records.map(({ dynamodb: { Keys } }) => ({ pk: Keys.pk.S, sk: Keys.sk.S }));
    const distinct = new Map(keys.map((key) => [`${key.pk} ${key.sk}`, key]));
    await Promise.all([...distinct.values()].map((key) => serve(worker, key)));
  };
}

async function sweep(worker: Worker): Promise<void> {
  const { table, clock, telemetry } = worker;
  const start = clock.now();
  const sweeps = dueBy(table, start).flatMap((shard) =>
    Array.from({ length: ITEMS_AT_ONCE_IN_A_SHARD }, async () => {
      for await (const key of shard) {
        if (clock.now() > start + LATEST_START) break;
        await serve(worker, key);
      }
    }),
  );
  const failed = (await Promise.allSettled(sweeps)).find((one) => one.status === "rejected");
  if (failed) telemetry.failure("The sweep could not read what is due", failed.reason);
  else telemetry.measure("Sweeps", 1);
}

async function serve(worker: Worker, { pk, sk }: Key): Promise<void> {
  try {
    const { kind, duty } = listedAt({ pk, sk }) ?? {};
    if (!kind || !duty) throw new Error("Its kind is unknown to this release.");
    await runDuty(worker, { kind, key: { pk, sk } }, duty);
  } catch (error) {
    worker.telemetry.failure("An item could not be attended to", error, { item: pk });
  }
}
