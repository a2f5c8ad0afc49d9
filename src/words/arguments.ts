/** Makes the arguments that several messages take. */
import type { Words } from "./en.ts";

/** "a, b and c". */
export function listOf(words: Words, items: readonly string[]): string {
  const [first = "", ...rest] = items;
  const last = rest.pop();
  const list = rest.reduce((list, next) => words.list.more({ list, next }), first);
  return last === undefined ? list : words.list.last({ list, last });
}

export function durationOf({ duration }: Words, hours: number): string {
  return hours < 24 ? duration.hours({ hours }) : duration.days({ days: hours / 24 });
}

/** `notches` is positive for clockwise. */
export function turnOf(
  wheel: number,
  notches: number,
): { wheel: number; way: "clockwise" | "anticlockwise"; notches: number } {
  return { wheel, way: notches > 0 ? "clockwise" : "anticlockwise", notches: Math.abs(notches) };
}
