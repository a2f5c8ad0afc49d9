import type { Host } from "../host/host.ts";
import type { Telemetry } from "../system/telemetry.ts";
import { SECOND } from "../system/time.ts";
import { perform } from "./actions.ts";
import { Members } from "./members/members.ts";
import type { Action, Result } from "./protocol.ts";
import type { Stage } from "./stage.ts";

export interface Performer {
  act(action: Action): Promise<Result>;
  close(): Promise<void>;
}

/**
 * Does the page's actions and the members' tasks, one at a time: a jump in time would make an
 * interaction under way miss its deadline. The page waits for one task at most.
 */
export function startPerformer(stage: Stage, host: Host, telemetry: Telemetry): Performer {
  const members = new Members(stage, host);
  let queue: Promise<unknown> = Promise.resolve();
  let isStepQueued = false;
  let isClosed = false;

  function enqueue<T>(work: () => Promise<T>): Promise<T> {
    const result = queue.then(work);
    queue = result.catch(() => {});
    return result;
  }

  /** A task that is done is saved, which calls for the next. */
  function queueStep(): void {
    if (isStepQueued) return;
    isStepQueued = true;
    enqueue(async () => {
      isStepQueued = false;
      if (!isClosed) await members.step();
    }).catch((error: unknown) => telemetry.failure("A simulated member failed", error));
  }

  stage.onSave(queueStep);
  const timer = setInterval(queueStep, SECOND);
  queueStep();
  return {
    act: (action) => enqueue(() => perform({ stage, host, members }, action)),
    async close() {
      isClosed = true;
      clearInterval(timer);
      await queue;
    },
  };
}
