import { NOTCHES, type Seat, WHEELS, type Wheel } from "./frame.ts";

export interface Move {
  readonly wheel: Wheel;
  /** Never 0. Positive is clockwise as the mover sees it. */
  readonly notches: number;
}

export type MoveFault = "not-a-move" | "no-such-wheel" | "no-notches" | "too-many-notches";

export type MoveReading =
  | { readonly kind: "move"; readonly move: Move }
  | { readonly kind: "refused"; readonly code: MoveFault };

/** Nothing falls after two revolutions, so a third reaches every position there is. */
export const LONGEST_TURN = 3 * NOTCHES;

export function writeMove({ wheel, notches }: Move): string {
  return `${wheel}${notches > 0 ? "+" : ""}${notches}`;
}

/** Reads the notation of records: `2+7` or `2-7`, exactly. */
export function readMove(text: string): MoveReading {
  const [, digits, count] = /^(\d+)([+-]\d+)$/.exec(text) ?? [];
  if (count === undefined) return { kind: "refused", code: "not-a-move" };
  const wheel = WHEELS.find((candidate) => candidate === Number(digits));
  const notches = Number(count);
  if (wheel === undefined) return { kind: "refused", code: "no-such-wheel" };
  if (notches === 0) return { kind: "refused", code: "no-notches" };
  if (!Number.isSafeInteger(notches)) return { kind: "refused", code: "too-many-notches" };
  return { kind: "move", move: { wheel, notches } };
}

/** The shortest move that does the same as this one. */
export function shorten({ wheel, notches }: Move): Move {
  const excess = Math.max(0, Math.abs(notches) - LONGEST_TURN);
  return { wheel, notches: notches - Math.sign(notches) * Math.ceil(excess / NOTCHES) * NOTCHES };
}

/** Converts between the front's clockwise and a seat's own: the back sees the frame mirrored. */
export function mirrored(notches: number, seat: Seat): number {
  return seat === "front" ? notches : -notches;
}
