import type { Player } from "../../player/model/player.ts";
import { dayAt } from "../../puzzle/model/calendar.ts";
import { attemptOn } from "../../puzzle/model/progress.ts";
import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import { HOUR } from "../../system/time.ts";
import {
  type Changed,
  changeGame,
  type OwnGames,
  readListed,
  type Seated,
  seatedAt,
} from "../kinds/games.ts";
import {
  computerOf,
  hasMovedSince,
  type MoveRefusal,
  type MoveRequest,
  playTurn,
} from "../model/turn.ts";

/** One wheel turn, and the computer's reply if it has one, in one conditional write. */
export function playMove(
  service: Service,
  game: Seated,
  attempt: Omit<MoveRequest, "seat">,
  act: Act,
): Promise<Changed<MoveRefusal>> {
  return changeGame(service, game, act, (match) =>
    playTurn(match, { ...attempt, seat: game.seat }, act, computerOf(service.random)),
  );
}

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
