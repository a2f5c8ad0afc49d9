import { NOTCHES, type Wheel } from "../game/frame.ts";
import { LONGEST_TURN } from "../game/move.ts";
import { counterAbove, fateOf, notch, type Packed, waitingAt } from "./packed.ts";
import { type Weights, worth } from "./worth.ts";

export interface Turning {
  readonly wheel: Wheel;
  /** Clockwise from the front, unlike a move's. */
  readonly notches: number;
}

/** A turn, and the worth of the face that it leaves. */
export interface Option extends Turning {
  readonly worth: number;
}

interface Counted extends Option {
  readonly falls: number;
}

export const WAYS = [1, -1] as const;

/** The turns of a wheel that end on a fall or a wait, and the shortest of all, which may pass. */
export function optionsOn(start: Packed, wheel: Wheel, weights: Weights): Counted[] {
  const options: Counted[] = [];
  for (const way of WAYS) {
    const face = start.slice();
    let seen: number[] = [];
    let end = NOTCHES;
    let falls = 0;
    for (let gone = 1; gone <= end && !fateOf(face); gone++) {
      if (notch(face, wheel, way)) {
        end = Math.min(gone + NOTCHES, LONGEST_TURN);
        seen = [];
        falls++;
      } else if (gone > 1) {
        const gate = waitingAt(face, wheel);
        if (!gate) continue;
        const wait = gate.index * 16 + counterAbove(face, gate);
        // Only on wheel 5 does it matter which empty pocket waits.
        if (wheel < 5 && seen.includes(wait)) continue;
        seen.push(wait);
      }
      options.push({ wheel, notches: way * gone, falls, worth: worth(face, wheel, weights) });
    }
  }
  return options;
}

export function bestOf<T extends Option>(options: readonly T[]): T {
  return options.reduce((most, option) => (option.worth > most.worth ? option : most));
}

/** The `count` highest by `score`, best first. Ties keep their order. */
export function best<T>(choices: readonly T[], count: number, score: (choice: T) => number): T[] {
  return choices
    .map((choice) => ({ choice, score: score(choice) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, count)
    .map(({ choice }) => choice);
}
