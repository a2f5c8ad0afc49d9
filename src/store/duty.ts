import { isOurFault } from "../discord/errors.ts";
import { type Api, CALL_TIMEOUT } from "../discord/http.ts";
import type { Rest } from "../discord/rest.ts";
import type { Clock } from "../system/clock.ts";
import type { Key } from "./database.ts";
import { type Leasable, type Lease, type Release, releaseLease, takeLease } from "./lease.ts";
import type { Service } from "./service.ts";

export interface Worker extends Service, Api {
  readonly rest: Rest;
  readonly clock: Clock;
}

/** A worker that holds an item's lease. */
export interface Leaseholder<Stored = unknown> extends Worker {
  readonly lease: Lease<Stored>;
}

export interface Failure {
  readonly kind: "failed";
  readonly error: unknown;
}

export interface Finish extends Release {
  /** What went wrong, and is yet to be put right. */
  readonly errors?: readonly unknown[];
}

/** What is owed to one kind of item. `plan`, `record` and `part` are pure. */
export interface Duty<Stored, State, Step, Outcome> {
  item(key: Key): Leasable<Stored>;
  /** Reads whatever else the plan depends on. */
  load(worker: Leaseholder<Stored>): Promise<State>;
  /** What is owed, most urgent first. A step that has failed must not come again. */
  plan(state: State, now: number): readonly Step[];
  perform(worker: Leaseholder<Stored>, state: State, step: Step): Promise<Outcome>;
  /** What we know once a step has been taken. */
  record(state: State, step: Step, outcome: Outcome | Failure, now: number): State;
  /** What to store, and when to come back. Undefined if the item has been removed. */
  part(state: State, now: number): Finish | undefined;
}

/** More than any plan needs. A duty with more to do parts with `due: "now"`. */
const MOST_STEPS = 500;

/** Leases an item, and takes its plan's first step until there is none. Twice is the same as once. */
export async function runDuty<Stored, State, Step, Outcome>(
  worker: Worker,
  duty: Duty<Stored, State, Step, Outcome>,
  key: Key,
  evenIfNotDue = false,
): Promise<void> {
  const { table, clock } = worker;
  const lease = await takeLease(table, duty.item(key), clock.now(), evenIfNotDue);
  if (!lease) return;
  // A worker that froze must not wake up and send what another has sent since.
  const guard = (): void => {
    if (clock.now() > lease.until - CALL_TIMEOUT) throw new Error("The lease ran out.");
  };
  const holder = {
    ...worker,
    lease,
    rest: (call) => worker.rest(call, guard),
  } satisfies Leaseholder;

  let state: State = await duty.load(holder);
  for (let taken = 0; ; taken++) {
    const [step] = duty.plan(state, clock.now());
    if (step === undefined) break;
    if (taken === MOST_STEPS) throw new Error("The plan does not come to an end.");
    const outcome = await duty
      .perform(holder, state, step)
      .catch((error: unknown): Failure => ({ kind: "failed", error }));
    state = duty.record(state, step, outcome, clock.now());
  }
  const finish = duty.part(state, clock.now());
  if (!finish) return;
  const errors = finish.errors ?? [];
  if (errors.length > 0) {
    const ours = errors.find(isOurFault);
    const level = ours ? "failure" : "setback";
    worker.telemetry[level]("A debt is unpaid", ours ?? errors[0], { item: key.pk });
  }
  await releaseLease(table, lease, finish, clock.now());
}
