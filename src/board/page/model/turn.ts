/** The turn so far: what the player has done to one wheel, and not yet played. */
import { forbids } from "../../../game/bars.ts";
import type { Wheel } from "../../../game/frame.ts";
import { LONGEST_TURN, type Move } from "../../../game/move.ts";
import { preview, type View } from "../../../game/view.ts";
import { asStop } from "../../../strategy/stops.ts";

/** A move, except that it has no notches while the wheel is held where it started. */
export type TurnSoFar = Move;

/** The notches between which a wheel turns, clockwise as the player sees it. */
export interface Reach {
  readonly least: number;
  readonly most: number;
}

export const NO_REACH: Reach = { least: 0, most: 0 };

/** A wheel stops at the notch that ends the game, as it will when the turn is played. */
export function reachOf(view: View, wheel: Wheel): Reach {
  if (forbids(view.bars[wheel])) return NO_REACH;
  const furthest = (notches: number): number => Math.abs(preview(view, { wheel, notches }).notches);
  return { least: -furthest(-LONGEST_TURN), most: furthest(LONGEST_TURN) };
}

export function within({ least, most }: Reach, notches: number): number {
  return Math.min(most, Math.max(least, notches));
}

export function notchesOn(turn: TurnSoFar | undefined, wheel: Wheel): number {
  return turn?.wheel === wheel ? turn.notches : 0;
}

/** The turn, if there is one to play. */
export function moveOf(turn: TurnSoFar | undefined): Move | undefined {
  return turn?.notches ? turn : undefined;
}

/** The next notch, this way, at which something falls or waits. The start is a stop too. */
export function nextStop(view: View, { wheel, notches }: TurnSoFar, way: 1 | -1): number {
  const { least, most } = reachOf(view, wheel);
  for (let next = notches + way; next >= least && next <= most; next += way) {
    const { falls, waits } = asStop(view, { wheel, notches: next });
    if (next === 0 || waits || falls.at(-1)?.after === Math.abs(next)) return next;
  }
  return notches;
}
