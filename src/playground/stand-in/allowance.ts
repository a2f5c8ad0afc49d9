import type { Clock } from "../../system/clock.ts";

/** So many of something in each period, which begins with the first of them. */
export class Allowance {
  readonly #clock: Clock;
  readonly #most: number;
  readonly #period: number;
  #endsAt = 0;
  #spent = 0;

  constructor(clock: Clock, most = Number.POSITIVE_INFINITY, period = 1000) {
    this.#clock = clock;
    this.#most = most;
    this.#period = period;
  }

  /** Milliseconds until there is room for one more. */
  get wait(): number {
    return this.#spent < this.#most ? 0 : Math.max(0, this.#endsAt - this.#clock.now());
  }

  /** What Discord says of a route's limit, with every answer. */
  get headers(): Record<string, string> {
    return {
      "x-ratelimit-limit": `${this.#most}`,
      "x-ratelimit-remaining": `${Math.max(0, this.#most - this.#spent)}`,
      "x-ratelimit-reset": `${this.#endsAt / 1000}`,
      "x-ratelimit-reset-after": `${(this.#endsAt - this.#clock.now()) / 1000}`,
    };
  }

  /** Spends one, if there is room. */
  take(): boolean {
    if (this.#clock.now() >= this.#endsAt) {
      this.#endsAt = this.#clock.now() + this.#period;
      this.#spent = 0;
    }
    return this.#spent++ < this.#most;
  }
}
