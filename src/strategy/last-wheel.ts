/** When wheel 5 is barred, and when a player whose last counter has reached it turns it anyway. */

import { type Bar, barFor, type Run, runAfter } from "../game/bars.ts";
import { isOnLastWheel } from "../game/face.ts";
import { otherSeat, type Seat } from "../game/frame.ts";
import type { Move } from "../game/move.ts";
import type { Rules } from "../game/rules.ts";
import type { View } from "../game/view.ts";

type Moves = readonly { readonly seat: Seat; readonly move: Move }[];

/** What would bar wheel 5 to a player after these moves, but for the exception. It is public. */
function barAfter(rules: Rules, moves: Moves, seat: Seat): Bar | undefined {
  const last = moves.at(-1);
  const locked = last?.seat === otherSeat(seat) ? last.move.wheel : undefined;
  return barFor(rules, { run: runOf(moves, seat), locked, isOnLastWheel: false }, 5);
}

/** The wheel that a player turned last, and how often running. */
export function runOf(moves: Moves, seat: Seat): Run | null {
  return moves.reduce<Run | null>(
    (run, turn) => (turn.seat === seat ? runAfter(run, turn.move.wheel) : run),
    null,
  );
}

/** What will bar wheel 5 to the opponent after this move, unless the exception is theirs. */
export function barOnOpponent({ rules, turns, seat, bars }: View, move: Move): Bar | undefined {
  // After a penalty they move twice, and nothing is locked on the second move.
  if (bars[move.wheel] === "penalty") return undefined;
  return barAfter(rules, [...turns, { seat, move }], otherSeat(seat));
}

/** Whether only the exception lets the player to move turn wheel 5 freely. */
export function hasException({ rules, turns, seat, toMove, face }: View): boolean {
  return toMove === seat && isOnLastWheel(face) && barAfter(rules, turns, seat) !== undefined;
}

/**
 * Whether the turn at this index used the exception. Where a locked wheel turns at a price, the
 * opponent's move alone does not show which it was, and their face is secret: hence `perhaps`.
 */
export function exceptionAt(view: View, index: number): "used" | "perhaps" | undefined {
  const turn = view.turns[index];
  if (turn?.move.wheel !== 5) return undefined;
  const bar = barAfter(view.rules, view.turns.slice(0, index), turn.seat);
  if (!bar) return undefined;
  if (turn.seat === view.seat) return isOnLastWheel(turn.before.face) ? "used" : undefined;
  return bar === "penalty" ? "perhaps" : "used";
}
