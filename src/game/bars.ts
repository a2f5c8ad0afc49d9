/** Which wheels a player may turn. */
import type { Wheel } from "./frame.ts";
import type { Rules } from "./rules.ts";

/** The wheel that a player turned last, and on how many of their turns running. */
export interface Run {
  readonly wheel: Wheel;
  readonly length: number;
}

/** All that bears on a player's choice of wheel, in a real position or an imagined one. */
export interface Mover {
  readonly run: Run | null;
  /** The wheel that their opponent has just turned. */
  readonly locked: Wheel | undefined;
  readonly isOnLastWheel: boolean;
}

/** Why a player cannot turn a wheel freely. A `penalty` wheel turns, at a price. */
export type Bar = "wheel-locked" | "repeat-limit" | "penalty";

export function barFor(rules: Rules, mover: Mover, wheel: Wheel): Bar | undefined {
  const { repeatLimit, lockedWheel } = rules;
  const { run, locked, isOnLastWheel } = mover;
  if (wheel === 5 && isOnLastWheel) return undefined;
  if (repeatLimit > 0 && run?.wheel === wheel && run.length >= repeatLimit) return "repeat-limit";
  if (wheel !== locked) return undefined;
  return lockedWheel === "refuse" ? "wheel-locked" : "penalty";
}

/** Whether a wheel with this bar does not turn at all. */
export function forbids(bar: Bar | undefined): bar is Exclude<Bar, "penalty"> {
  return bar !== undefined && bar !== "penalty";
}

export function runAfter(run: Run | null, wheel: Wheel): Run {
  return { wheel, length: run?.wheel === wheel ? run.length + 1 : 1 };
}
