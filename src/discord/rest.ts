import type { Clock } from "../system/clock.ts";
import { MINUTE, SECOND } from "../system/time.ts";
import { type Api, type Call, callDiscord, DiscordError } from "./http.ts";
import { createPace } from "./pace.ts";
import { createQuotas } from "./quotas.ts";

/** Calls Discord with the bot token. `guard` runs after any wait, and stops the call by throwing. */
export type Rest = (call: Call, guard?: () => void) => Promise<unknown>;

export interface RestOptions extends Api {
  /** Asked again every few minutes and after a 401, so a rotated token needs no redeploy. */
  readonly token: () => Promise<string>;
  readonly clock: Clock;
}

/** A longer wait would hold up every match behind this one, so the caller gets the error instead. */
const LONGEST_WAIT = 1.5 * SECOND;
const BRAKE = 10 * SECOND;
const TOKEN_LIFE = 5 * MINUTE;

export function createRest(options: RestOptions): Rest {
  const { clock } = options;
  const pace = createPace(clock);
  const quotas = createQuotas(clock);
  let token: { value: Promise<string>; until: number } | undefined;
  // Too many answers of 401 or 429 get the address banned, so one of them stops all calls a while.
  let brake: { error: DiscordError; until: number } | undefined;

  async function currentToken(): Promise<string> {
    if (!token || token.until <= clock.now()) {
      token = { value: options.token(), until: clock.now() + TOKEN_LIFE };
    }
    return token.value.catch((error: unknown) => {
      token = undefined;
      throw error;
    });
  }

  async function paced(call: Call, guard?: () => void): Promise<unknown> {
    for (let wait = quotas.spend(call); wait > 0; wait = quotas.spend(call)) {
      if (wait > LONGEST_WAIT) throw new DiscordError(429, undefined, { wait, global: false });
      await clock.sleep(wait);
    }
    return pace.run(async () => {
      if (brake && brake.until > clock.now()) throw brake.error;
      const token = await currentToken();
      guard?.();
      return callDiscord(options, call, { token, onQuota: (quota) => quotas.learn(call, quota) });
    });
  }

  return async (call, guard) => {
    for (let tries = 1; ; tries++) {
      try {
        return await paced(call, guard);
      } catch (error) {
        if (!(error instanceof DiscordError) || error === brake?.error) throw error;
        const { status, limit } = error;
        // A route's wait can be longer than its headers say. A limit with a code is on something else.
        if (limit?.wait && !limit.global && !error.code) {
          quotas.learn(call, { remaining: 0, resetAfter: limit.wait });
        }
        if (status === 401) token = undefined;
        if (status === 401 && tries === 1) continue;
        if (limit?.wait !== undefined && limit.wait <= LONGEST_WAIT) {
          if (limit.global) pace.slowDown(limit.wait);
          if (tries > 2) throw error;
          if (!limit.global) await clock.sleep(limit.wait);
          continue;
        }
        if (status === 401 || limit?.global) {
          brake = { error, until: clock.now() + (limit?.wait ?? BRAKE) };
        }
        throw error;
      }
    }
  };
}
