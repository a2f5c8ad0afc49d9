import { forbids } from "../../game/bars.ts";
import type { Wheel } from "../../game/frame.ts";
import { barOn } from "../../game/game.ts";
import type { Move, MoveFault, MoveReading } from "../../game/move.ts";
import { isPuzzleUnderWay } from "../../player/model/puzzles.ts";
import type { Caller } from "../../player/request.ts";
import type { Act } from "../../system/act.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import {
  changeOwnGame,
  factsAt,
  findMeantGame,
  findOwnGame,
  outcomeFrom,
  readOwnGames,
  type Seated,
  type UnclearGame,
} from "../kinds/games.ts";
import type { GameOutcome, PlayerFacts } from "../model/facts.ts";
import { gameOf, hasActed, placeOf } from "../model/match.ts";
import { personAt } from "../model/occupant.ts";
import {
  barToMoving,
  computerOf,
  isRash,
  type MoveRefusal,
  type MoveRequest,
  playTurn,
} from "../model/turn.ts";

/** One wheel turn, and the computer's reply if it has one, in one conditional write. */
export function playMove(
  caller: Caller,
  id: string,
  { move, seen, onPage }: Pick<MoveRequest, "move" | "seen" | "onPage">,
): Promise<GameOutcome<MoveRefusal>> {
  const { here, act, random } = caller;
  return changeOwnGame(caller, id, (match, seat) => {
    // Only in the game's own server do we learn what they are called there.
    const isThere = placeOf(match)?.server === here.server;
    const { nickname } = (isThere ? caller.person : personAt(match, seat)) ?? {};
    const person = { ...caller.person, nickname };
    return playTurn(match, { move, seen, onPage, person, seat }, act, computerOf(random));
  });
}

/** The game, if that wheel can be turned in it now. It writes nothing. */
export async function checkTurn(
  caller: Caller,
  id: string,
  { wheel, seen }: { wheel: Wheel; seen?: number },
): Promise<GameOutcome<MoveRefusal>> {
  const game = await findOwnGame(caller, id);
  if (isRefused(game)) return game;
  return outcomeFrom({ game, refused: barToTurn(game, wheel, caller.act, seen) });
}

function barToTurn(
  { match, seat }: Seated,
  wheel: Wheel,
  act: Act,
  seen?: number,
): Refused<MoveRefusal> | undefined {
  const refused = barToMoving(match, { seat, seen }, act);
  if (refused) return refused;
  const bar = barOn(gameOf(match), seat, wheel);
  return forbids(bar) ? refuse(bar) : undefined;
}

/** A typed move that its player must look at first. */
export interface Unconfirmed {
  readonly kind: "unconfirmed";
  readonly game: PlayerFacts;
  readonly move: Move;
  /** It may have been meant for another game. */
  readonly isUnsure: boolean;
}

export async function playTypedMove(
  caller: Caller,
  id: string | undefined,
  reading: MoveReading,
  wasAnswered = false,
): Promise<GameOutcome<MoveRefusal | MoveFault | UnclearGame> | Unconfirmed> {
  const { act } = caller;
  const found = await findMeantGame(caller, id, "waiting");
  if (isRefused(found) && found.code === "which-game") return found;
  if (reading.kind === "refused") return reading;
  if (isRefused(found)) return found;
  const { move } = reading;
  if (!barToTurn(found, move.wheel, act) && !hasActed(found.match, act.id)) {
    const game = factsAt(found);
    const isUnsure = id === undefined && !(await isPlayingOneGame(caller));
    // An earlier answer said that it was not played, so only its player may play it now.
    if (isUnsure || wasAnswered || isRash(game.view, move))
      return { kind: "unconfirmed", game, move, isUnsure };
  }
  return playMove(caller, found.match.id, { move });
}

/** With one live game and no puzzle under way, a typed move that names no game is played at once. */
export async function isPlayingOneGame(caller: Caller): Promise<boolean> {
  const { live } = await readOwnGames(caller);
  return live.length === 1 && !isPuzzleUnderWay(caller.player.puzzles, caller.act.at);
}
