import type { Player } from "../match/player.ts";
import { hasMovedSince } from "../match/turn.ts";
import { dayAt } from "../puzzle/calendar.ts";
import { attemptOn } from "../puzzle/progress.ts";
import { HOUR } from "../system/time.ts";
import { type OwnGames, readListed, type Seated, seatedAt } from "./games.ts";
import type { Service } from "./service.ts";

/** Whether a player is part way through today's puzzle, or has moved in another game within the hour. */
export async function hasMovedElsewhere(
  service: Service,
  player: Player,
  { own, game }: { own: OwnGames; game: Seated },
  now: number,
): Promise<boolean> {
  const { moves, standing } = attemptOn(player.puzzles, dayAt(now));
  if (moves.length > 0 && standing.kind === "open") return true;
  const since = now - HOUR;
  const isRecent = ({ match, seat }: Seated): boolean =>
    match.id !== game.match.id && hasMovedSince(match, seat, since);
  if ([...own.live, ...own.finished].some(isRecent)) return true;
  // Only the latest finished game is at hand. The others can matter only if it ended in the hour.
  if (!own.finished.some(({ match }) => (match.ending?.at ?? 0) > since)) return false;
  const { matches } = await readListed(service, player.finished.slice(1));
  return matches.flatMap((stored) => seatedAt(stored, player.id) ?? []).some(isRecent);
}
