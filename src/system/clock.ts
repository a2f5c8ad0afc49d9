import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE, SECOND } from "./time.ts";

/** Time, as a part that the playground and the tests can move. All in milliseconds. */
export interface Clock {
  now(): number;
  sleep(duration: number): Promise<void>;
  /** Runs `task` once that long has passed. Gives what cancels it. */
  after(duration: number, task: () => void): () => void;
  /** Only on a clock that sets itself, from when each signed request was sent. */
  readonly setting?: { hear(sentAt: number): void; uncorrected(): number };
}

export const systemClock: Clock = {
  now: Date.now,
  sleep: (duration) => sleep(duration),
  after(duration, task) {
    const timer = setTimeout(task, duration);
    return () => clearTimeout(timer);
  },
};

/** A request that seems later than this is past answering, unless it is our clock that is wrong. */
const LONGEST_DELAY = 3 * SECOND;
const TRUSTED_FOR = MINUTE;

/**
 * For a machine whose own clock may be wrong. It goes by the times at which requests were sent, and
 * of those in the last minute by the one that came quickest.
 */
export function selfSetting(own: Clock): Clock {
  let known = { offset: 0, until: 0 };
  return {
    ...own,
    now: () => own.now() + known.offset,
    setting: {
      uncorrected: own.now,
      hear(sentAt) {
        const now = own.now();
        const delay = now + known.offset - sentAt;
        const isPlausible = delay > 0 && delay < LONGEST_DELAY && now < known.until;
        if (!isPlausible) known = { offset: sentAt - now, until: now + TRUSTED_FOR };
      },
    },
  };
}
