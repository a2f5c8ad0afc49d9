/** A player's way up the computer's levels. */
import type { Seat } from "../game/frame.ts";
import { LEVELS, type Level } from "../game/rules.ts";
import type { StartedMatch } from "./match.ts";
import { computerIn } from "./occupant.ts";
import type { Player } from "./player.ts";

export function hasWon({ tally, levels }: Player): boolean {
  return [tally, ...Object.values(levels)].some(({ wins }) => wins > 0);
}

/** The level above the one that this seat has just beaten, if there is one. */
export function nextLevel(match: StartedMatch, seat: Seat): Level | undefined {
  const computer = computerIn(match);
  return computer && match.ending?.winner === seat
    ? LEVELS[LEVELS.indexOf(computer.level) + 1]
    : undefined;
}
