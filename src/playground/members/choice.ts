// How a member picks a stop. The menu's order is no advice, so they read its labels, as a novice does.
import { SIGNS } from "../../match/screens/labels.ts";

interface Option {
  readonly label: string;
}

/** A stop that finishes, then the safe ones, and among equals those that do most. */
export function byAppeal(a: Option, b: Option): number {
  return appealOf(b) - appealOf(a);
}

function appealOf({ label }: Option): number {
  const count = (sign: string | RegExp): number => label.split(sign).length - 1;
  const counters = count(/\p{Emoji_Presentation}\d/u);
  const progress = 3 * count(SIGNS.drops) + counters + count(SIGNS.waits);
  const fate = 2 * count(SIGNS.finishes) - count(SIGNS.exposes) - 2 * count(SIGNS.harms);
  return 100 * fate + progress;
}
