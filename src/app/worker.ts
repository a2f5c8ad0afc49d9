import * as z from "zod/mini";
import { eventDuty } from "../event/duty/duty.ts";
import { lobbyDuty } from "../lobby/duty.ts";
import { matchDuty } from "../match/duty/duty.ts";
import { extensionDuty } from "../match/duty/extensions.ts";
import { testDmDuty } from "../player/duty.ts";
import { puzzlePostDuty } from "../puzzle/duty.ts";
import type { Key } from "../store/database.ts";
import { dueBy } from "../store/due.ts";
import type { Duty, Worker } from "../store/duty.ts";
import { runDuty } from "../store/duty.ts";
import { SECOND } from "../system/time.ts";
import { erasureDuty } from "./erasure.ts";

/** Nothing is begun after this, so that all of it ends within the function's minute. */
const SHIFT = 35 * SECOND;
const HANDS_A_SHARD = 2;

/** By the item's sort key. Another kind is one more duty, and its entry here. */
const DUTIES: Readonly<Record<string, Duty<unknown, unknown, unknown, unknown>>> = {
  match: matchDuty,
  event: eventDuty,
  player: erasureDuty,
  "test-dm": testDmDuty,
  extensions: extensionDuty,
  lobby: lobbyDuty,
  "puzzle-post": puzzlePostDuty,
};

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
    await Promise.all([...distinct.values()].map((key) => attendTo(worker, key)));
  };
}

async function sweep(worker: Worker): Promise<void> {
  const { table, clock, telemetry } = worker;
  const start = clock.now();
  const hands = dueBy(table, start).flatMap((shard) =>
    Array.from({ length: HANDS_A_SHARD }, async () => {
      for await (const key of shard) {
        if (clock.now() > start + SHIFT) break;
        await attendTo(worker, key);
      }
    }),
  );
  const failed = (await Promise.allSettled(hands)).find((hand) => hand.status === "rejected");
  if (failed) telemetry.failure("The sweep could not read what is due", failed.reason);
  else telemetry.measure("Sweeps", 1);
}

async function attendTo(worker: Worker, { pk, sk }: Key): Promise<void> {
  try {
    const duty = DUTIES[sk];
    if (!duty) throw new Error("Its kind is unknown to this release.");
    await runDuty(worker, duty, { pk, sk });
  } catch (error) {
    worker.telemetry.failure("An item could not be attended to", error, { item: pk });
  }
}
