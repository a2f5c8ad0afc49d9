import type { Clock } from "../system/clock.ts";
import { SECOND } from "../system/time.ts";

/** Calls a second. With a fifth of a second saved up, the fastest stays under Discord's 50. */
const FASTEST = 40;
const SLOWEST = 4;
const SAVED_UP = SECOND / 5;
const BACK_OFF = 0.7;
/** The pace regains one call a second in this time. */
const RECOVERY = 2 * SECOND;

/** After a rest, calls that overlap start at this rate, and gain this much each second. */
const OPENING = { rate: 8, gain: 3, after: 2 * SECOND };

interface Pace {
  /** Makes a call when its turn comes. */
  run<T>(call: () => Promise<T>): Promise<T>;
  slowDown(wait: number): void;
}

/**
 * Workers share one limit and cannot see each other. So, as senders do in TCP, each starts slowly,
 * cuts its pace at every refusal and then creeps back up, and together they settle just under it.
 */
export function createPace(clock: Clock): Pace {
  let nextSlot = 0;
  let pause = { until: 0, rate: FASTEST };
  let busySince = 0;
  let underWay = 0;

  function rate(): number {
    const recovered = pause.rate + Math.max(0, clock.now() - pause.until) / RECOVERY;
    const opened = OPENING.rate + (OPENING.gain * (clock.now() - busySince)) / SECOND;
    // A call on its own hears of a refusal before the next one leaves, so it needs no caution.
    return Math.min(FASTEST, recovered, underWay > 1 ? opened : FASTEST);
  }

  async function turn(): Promise<void> {
    const known = pause;
    const slot = Math.max(nextSlot, pause.until, clock.now() - SAVED_UP);
    nextSlot = slot + SECOND / rate();
    if (slot > clock.now()) await clock.sleep(slot - clock.now());
    // A slot that was booked before a refusal would only earn another.
    if (pause !== known) await turn();
  }

  return {
    async run(call) {
      if (clock.now() > nextSlot + OPENING.after) busySince = clock.now();
      underWay++;
      try {
        await turn();
        return await call();
      } finally {
        underWay--;
      }
    },
    slowDown(wait) {
      const until = Math.max(pause.until, clock.now() + wait);
      pause = { until, rate: Math.max(SLOWEST, rate() * BACK_OFF) };
    },
  };
}
