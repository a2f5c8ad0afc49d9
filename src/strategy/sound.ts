import type { View } from "../game/view.ts";
import type { Turning } from "./options.ts";
import { countersLeft, fateOf, OUT_OF_ORDER, type Packed, turn } from "./packed.ts";

/**
 * The turns that finish, if any do. Otherwise those that do not lose, and of them, on the last turn
 * before the limit, the ones that leave the fullest tray.
 */
export function soundTurns<T extends Turning>(view: View, face: Packed, turns: readonly T[]): T[] {
  const isLast = view.turns.length + 2 >= view.rules.turnLimit;
  const costs = turns.map(({ wheel, notches }) => {
    const after = face.slice();
    turn(after, wheel, notches);
    if (fateOf(after) === OUT_OF_ORDER) return Number.POSITIVE_INFINITY;
    return isLast ? countersLeft(after) : Math.sign(countersLeft(after));
  });
  const least = Math.min(...costs);
  return turns.filter((_, index) => costs[index] === least);
}
