/** A player who is playing on the page sees each turn there, so a DM would only interrupt them. */
import type { Seat } from "../../game/frame.ts";
import { MINUTE } from "../../system/time.ts";
import type { StartedMatch } from "./match.ts";

const HOLD = MINUTE;

/**
 * Until when a player's messages wait: a minute after their move on the page, and a minute after a
 * reply that comes within that. Any other news, such as a draw offer or the end, goes out at once.
 */
export function heldUntil({ onPageAt, turn, version, ending }: StartedMatch, seat: Seat): number {
  const isOnlyMove = version === turn.version && !ending;
  const hasJustMoved = turn.since <= (onPageAt?.[seat] ?? 0) + HOLD;
  return isOnlyMove && hasJustMoved ? turn.since + HOLD : 0;
}
