/** A player's way up the computer's levels. */
import type { Seat } from "../../game/frame.ts";
import { LEVELS, type Level } from "../../game/rules.ts";
import type { Player } from "../../player/model/player.ts";
import { gameOf, type StartedMatch } from "./match.ts";
import { computerIn } from "./occupant.ts";

export function hasWon({ tally, levels }: Player): boolean {
  return [tally, ...Object.values(levels)].some(({ wins }) => wins > 0);
}

/** The level above the one that this seat has just beaten without help, if there is one. */
export function nextLevel(
  match: Pick<StartedMatch, "players" | "ending"> & { readonly isHelped: boolean },
  seat: Seat,
): Level | undefined {
  const computer = computerIn(match);
  return computer && match.ending?.winner === seat && !match.isHelped
    ? LEVELS[LEVELS.indexOf(computer.level) + 1]
    : undefined;
}

/** How many moves a take back keeps. Nothing, before a first turn, after a win, or after resigning. */
export function keptByTakeBack(match: StartedMatch, seat: Seat): number | undefined {
  const { ending } = match;
  const { turns, result } = gameOf(match);
  const isOpenToIt = !ending || (result !== null && result.winner !== seat);
  const kept = turns.findLastIndex((turn) => turn.seat === seat);
  return computerIn(match) && isOpenToIt && kept >= 0 ? kept : undefined;
}
