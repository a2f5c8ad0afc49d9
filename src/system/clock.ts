import { setTimeout as sleep } from "node:timers/promises";

/** Time, as a part that the playground and the tests can move. All in milliseconds. */
export interface Clock {
  now(): number;
  sleep(duration: number): Promise<void>;
  /** Runs `task` once that long has passed. Gives what cancels it. */
  after(duration: number, task: () => void): () => void;
}

export const systemClock: Clock = {
  now: Date.now,
  sleep: (duration) => sleep(duration),
  after(duration, task) {
    const timer = setTimeout(task, duration);
    return () => clearTimeout(timer);
  },
};
