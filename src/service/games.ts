import type { Seat } from "../game/frame.ts";
import type { StartedMatch } from "../match/match.ts";
import { seatOf, toMove } from "../match/match.ts";
import type { Stored } from "../store/matches.ts";
/** One player's place at one match. */
export interface Seated extends Stored<StartedMatch> {
  readonly seat: Seat;
}

export function seatedAt(stored: Stored, user: string): Seated | undefined {
  const { match } = stored;
  if (match.kind !== "contest") return undefined;
  const seat = seatOf(match, user);
  return seat && { ...stored, match, seat };
}

export function isWaiting({ match, seat }: Seated): boolean {
  return toMove(match) === seat;
}
