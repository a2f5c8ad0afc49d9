import { perSeat, SEATS, type Seat } from "../../game/frame.ts";
import { type Game, play, type TurnRefusal } from "../../game/game.ts";
import { type Move, writeMove } from "../../game/move.ts";
import type { Level } from "../../game/rules.ts";
import { preview, type View, viewOf } from "../../game/view.ts";
import type { Person } from "../../player/model/person.ts";
import { chooseMove } from "../../strategy/computer.ts";
import type { Act, SecretRandom } from "../../system/act.ts";
import { type Refused, refuse } from "../../system/refusal.ts";
import { alerting, gameOf, remember, revise, type StartedMatch, toMove } from "./match.ts";
import { computerIn, personAt } from "./occupant.ts";

export type MoveRefusal = TurnRefusal | "not-your-turn" | "outdated" | "played-already";

/** The computer's mind. It gets a view, like any player. */
export type Computer = (view: View, level: Level) => Move;

export interface MoveRequest {
  readonly seat: Seat;
  readonly move: Move;
  /** The mover as they are now, so that their DMs follow a change of name or language. */
  readonly person: Person;
  /** The version of the board on which it was picked. A typed move has none. */
  readonly seen?: number;
  /** It was played on the page, where the mover will see the reply. */
  readonly onPage?: boolean;
}

/** Why this player cannot play now, whatever the move. */
export function barToMoving(
  match: StartedMatch,
  { seat, seen }: Pick<MoveRequest, "seat" | "seen">,
  act: Act,
): Refused<MoveRefusal> | undefined {
  if (match.ending) return refuse("game-over");
  if (seen !== undefined && seen < match.turn.version) return refuse("outdated");
  if (toMove(match) !== seat) return refuse("not-your-turn");
  // A move typed before the last one was played was meant for another position.
  return act.at < (match.playedAt.at(-1) ?? 0) ? refuse("outdated") : undefined;
}

/** Plays a player's move and the computer's reply as one change, so one write saves both. */
export function playTurn(
  match: StartedMatch,
  attempt: MoveRequest,
  act: Act,
  computer: Computer,
): StartedMatch | Refused<MoveRefusal> {
  const bar = barToMoving(match, attempt, act);
  if (bar) return isSecondTap(match, attempt) ? refuse("played-already") : bar;
  const played = play(gameOf(match), attempt.move);
  if (played.kind === "refused") return played;
  const mover = { ...personAt(match, attempt.seat), ...attempt.person };
  const players = { ...match.players, [attempt.seat]: mover };
  const onPageAt = {
    front: 0,
    back: 0,
    ...match.onPageAt,
    [attempt.seat]: attempt.onPage ? act.at : 0,
  };
  return withComputersMoves(
    withMove({ ...match, players, onPageAt }, played.game, attempt.seat, act),
    act,
    computer,
  );
}

/**
 * The move that began this turn, from a board before it: "not played" would be untrue. A draw
 * offer may have come between that board and the move, so their versions need not be neighbours.
 */
function isSecondTap(match: StartedMatch, { seat, move, seen }: MoveRequest): boolean {
  const latest = gameOf(match).turns.findLast((turn) => personAt(match, turn.seat));
  const isSame = latest?.seat === seat && writeMove(latest.move) === writeMove(move);
  return isSame && seen !== undefined && seen < match.turn.version;
}

/** Lets the computer move for as long as it is its turn, within the match's present version. */
export function withComputersMoves(
  match: StartedMatch,
  act: Act,
  computer: Computer,
): StartedMatch {
  const seated = computerIn(match);
  if (!seated || toMove(match) !== seated.seat) return match;
  const game = gameOf(match);
  const played = play(game, computer(viewOf(game, seated.seat), seated.level));
  if (played.kind === "refused") throw new Error(`The computer's move was ${played.code}.`);
  return withComputersMoves({ ...match, ...recorded(match, played.game, act) }, act, computer);
}

function withMove(match: StartedMatch, game: Game, mover: Seat, act: Act): StartedMatch {
  return revise(match, act, {
    ...recorded(match, game, act),
    turn: { version: match.version + 1, since: act.at },
    absences: perSeat((seat) => match.absences[seat].filter(({ until }) => until > act.at)),
    alerts: alerting(match, game.toMove ? [game.toMove] : SEATS, mover),
    draw: { ...match.draw, offer: null },
  });
}

function recorded(
  { record, playedAt }: StartedMatch,
  game: Game,
  act: Act,
): Pick<StartedMatch, "record" | "playedAt" | "ending"> {
  const added = game.turns.slice(record.moves.length).map(({ move }) => writeMove(move));
  return {
    record: remember({ ...record, moves: [...record.moves, ...added] }, game),
    playedAt: [...playedAt, act.at],
    ending: game.result && { ...game.result, aborted: false, at: act.at },
  };
}

/** Its seeds are secret, or a script could try faces until it had the one that explains its moves. */
export function computerOf(random: SecretRandom): Computer {
  return (view, level) => chooseMove(view, level, random(2 ** 31));
}

/** Whether a turn does its own player harm that they can foresee. */
export function isRash(view: View, move: Move): boolean {
  return view.bars[move.wheel] === "penalty" || preview(view, move).fate === "out-of-order";
}
