/** One request to change something. The worker's acts have no id: it decides afresh each time. */
export interface Act {
  /** Opaque, and the same when the request is handled again. */
  readonly id?: string;
  readonly at: number;
}

/** Gives a whole number from 0 to `bound` − 1. Offsets are secret, so it must be cryptographic. */
export type SecretRandom = (bound: number) => number;
