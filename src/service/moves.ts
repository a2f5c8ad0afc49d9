import type { Act } from "../match/match.ts";
import type { SecretRandom } from "../match/start.ts";
import { type Attempt, type Computer, type MoveRefusal, playTurn } from "../match/turn.ts";
import { chooseMove } from "../strategy/computer.ts";
import { type Changed, changeGame, type Seated } from "./games.ts";
import type { Service } from "./service.ts";

/** One wheel turn, and the computer's reply if it has one, in one conditional write. */
export function playMove(
  service: Service,
  game: Seated,
  attempt: Omit<Attempt, "seat">,
  act: Act,
): Promise<Changed<MoveRefusal>> {
  return changeGame(service, game, act, (match) =>
    playTurn(match, { ...attempt, seat: game.seat }, act, computerOf(service.random)),
  );
}

/** Its seeds are secret, or a script could try faces until it had the one that explains its moves. */
export function computerOf(random: SecretRandom): Computer {
  return (view, level) => chooseMove(view, level, random(2 ** 31));
}
