/** The worker's job for one item, which it does under a lease. */

import { isOurFault } from "../discord/errors.ts";
import { type Api, CALL_TIMEOUT } from "../discord/http.ts";
import type { Rest } from "../discord/rest.ts";
import type { Clock } from "../system/clock.ts";
import type { Address } from "./kind.ts";
import { type Lease, type Release, releaseLease, takeLease } from "./lease.ts";
import type { Service } from "./service.ts";

export interface Worker extends Service, Api {
  readonly rest: Rest;
  readonly clock: Clock;
}

/** A worker that holds an item's lease. */
export interface Leaseholder<T = unknown> extends Worker {
  readonly lease: Lease<T>;
}

export interface Finish extends Release {
  /** What went wrong, and is yet to be put right. */
  readonly errors?: readonly unknown[];
}

/** Does what is owed, and says when to come back. If it throws, the next sweep tries again. */
export type Duty<T> = (worker: Leaseholder<T>) => Promise<Finish | "removed">;

/** Leases an item, does its duty, and lets it go. Twice is the same as once. */
export async function runDuty<T>(
  worker: Worker,
  address: Address<T>,
  duty: Duty<T>,
  evenIfNotDue = false,
): Promise<void> {
  const { table, clock, telemetry } = worker;
  const lease = await takeLease(table, address, clock.now(), evenIfNotDue);
  if (!lease) return;
  // A worker that froze must not wake up and send what another has sent since.
  const guard = (): void => {
    if (clock.now() > lease.until - CALL_TIMEOUT) throw new Error("The lease ran out.");
  };
  const rest: Rest = (call) => worker.rest(call, guard);
  const finish = await duty({ ...worker, lease, rest }).catch(
    (error: unknown): Finish => ({
      errors: [error],
      due: { queue: "owed", at: clock.now() },
      isUnfinished: true,
    }),
  );
  if (finish === "removed") return;
  const { errors = [] } = finish;
  if (errors.length > 0) {
    const ours = errors.find(isOurFault);
    const level = ours ? "failure" : "setback";
    telemetry[level]("A debt is unpaid", ours ?? errors[0], { item: address.key.pk });
  }
  await releaseLease(table, lease, finish, clock.now());
}

export interface Failure {
  readonly kind: "failed";
  readonly error: unknown;
}

/** For an item with many debts, of which one may fail and the rest go on. The last three are pure. */
interface Planned<T, State, Step, Outcome> {
  /** Reads whatever else the plan depends on. */
  load(worker: Leaseholder<T>): Promise<State>;
  perform(worker: Leaseholder<T>, state: State, step: Step): Promise<Outcome>;
  /** What is owed, most urgent first. A step that has failed must not come again. */
  plan(state: State, now: number): readonly Step[];
  /** What we know once a step has been taken. */
  record(state: State, step: Step, outcome: Outcome | Failure, now: number): State;
  finish(state: State, now: number): Finish | "removed";
}

/** More than any plan needs. A duty with more to do finishes with `due: "now"`. */
const MOST_STEPS = 500;

/** A duty that takes its plan's first step until there is none. */
export function planned<T, State, Step, Outcome>(parts: Planned<T, State, Step, Outcome>): Duty<T> {
  return async (worker) => {
    const { clock } = worker;
    let state: State = await parts.load(worker);
    for (let taken = 0; taken < MOST_STEPS; taken++) {
      const [step] = parts.plan(state, clock.now());
      if (step === undefined) return parts.finish(state, clock.now());
      const outcome = await parts
        .perform(worker, state, step)
        .catch((error: unknown): Failure => ({ kind: "failed", error }));
      state = parts.record(state, step, outcome, clock.now());
    }
    throw new Error("The plan does not come to an end.");
  };
}

/**
 * Takes a player who is deleting their data out of the items of one kind. It is through, has more
 * to do at once, or must wait for another worker.
 */
export type Forget<Player> = (
  worker: Worker,
  player: Player,
) => Promise<"through" | "more" | "waiting">;
