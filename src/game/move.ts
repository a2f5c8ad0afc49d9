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

const ANTICLOCKWISE = /ccw|acw|(?:sens )?(?:anti|counter)-?(?:clockwise|horaire)|[↺⟲\p{Dash}➖]/gu;
const CLOCKWISE = /cw|clockwise|(?:sens )?horaire|[↻⟳➕]/gu;
/** Discord sends a suggestion's label, not its value, if the command was pasted or left waiting. */
const AROUND_A_LABEL = /^.*\p{L}.* · (?=[1-5] [↻↺] )|^[⚠🏁]| · (?:\p{L}|\d+ \p{L}).*/gu;
/** The bot's own words: `wheel 2 clockwise by 7 notches`, `la roue 2 de 7 crans dans le sens horaire`. */
const IN_ENGLISH = /^\s*(?:turn )?wheel (\d+) ([+-]) (?:by )?(\d+)(?: notch(?:es)?)?\.?\s*$/;
const IN_FRENCH = /^\s*(?:tourner )?(?:la )?roue (\d+) de (\d+) crans? (?:dans le )?([+-])\.?\s*$/;

/** Brings a move as people type it, or the start of one, to the notation of records. */
export function toNotation(typed: string): string {
  // Only width is folded: NFKC on the whole text would guess that `2+3²` means `2+32`.
  return typed
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(AROUND_A_LABEL, "")
    .toLowerCase()
    .replace(ANTICLOCKWISE, "-")
    .replace(CLOCKWISE, "+")
    .replace(IN_ENGLISH, "$1$2$3")
    .replace(IN_FRENCH, "$1$3$2")
    .split(/([+-])/)
    .map((part) => part.trim())
    .join("");
}

/** Reads `2 + 7`, `2−7`, `2 ccw 7`, `2↻7` and `２＋７` too. */
export function readTypedMove(text: string): MoveReading {
  return readMove(toNotation(text));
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
