import { type Bar, forbids } from "./bars.ts";
import { type Face, type Fall, type Rotation, rotate, type Spin, spin } from "./face.ts";
import { type PerWheel, perWheel, type Seat, WHEELS, type Wheel } from "./frame.ts";
import { barOn, type Game, type Result } from "./game.ts";
import { type Move, mirrored, shorten } from "./move.ts";
import type { Rules } from "./rules.ts";

/** A turn, as it looked on one face. */
export interface SeenTurn {
  /** Who turned the wheel. */
  readonly seat: Seat;
  readonly move: Move;
  /** As the wheel turned, clockwise from the front. */
  readonly notches: number;
  readonly before: { readonly face: Face; readonly rotation: Rotation };
  readonly falls: readonly Fall[];
}

/** All that one player may know. It has no place for the other face. */
export interface View {
  readonly seat: Seat;
  readonly rules: Rules;
  readonly face: Face;
  readonly rotation: Rotation;
  readonly turns: readonly SeenTurn[];
  readonly toMove: Seat | null;
  readonly result: Result | null;
  /** Empty unless this player is to move: the opponent's bars would tell of their face. */
  readonly bars: PerWheel<Bar | undefined>;
  /** Whether this player must miss their next turn. */
  readonly penalised: boolean;
}

/** The one way out of a game. It copies nothing wholesale, so a new secret stays in by default. */
export function viewOf(game: Game, seat: Seat): View {
  return {
    seat,
    rules: game.rules,
    face: game.faces[seat],
    rotation: game.rotation,
    turns: game.turns.map((turn) => ({
      seat: turn.seat,
      move: turn.move,
      notches: turn.notches,
      before: { face: turn.before.faces[seat], rotation: turn.before.rotation },
      falls: turn.falls[seat],
    })),
    toMove: game.toMove,
    result: game.result,
    bars: perWheel((wheel) => (game.toMove === seat ? barOn(game, seat, wheel) : undefined)),
    penalised: game.penalised[seat],
  };
}

/** The wheels that the player can turn at no price. */
export function freeWheels({ bars }: View): Wheel[] {
  return WHEELS.filter((wheel) => !bars[wheel]);
}

/** The wheels that the player can turn at all, if need be at the price of their next turn. */
export function allowedWheels({ bars }: View): Wheel[] {
  return WHEELS.filter((wheel) => !forbids(bars[wheel]));
}

export interface Preview extends Spin {
  readonly rotation: Rotation;
}

/** What a move would do to the player's own face, if the hidden one does not stop the wheel. */
export function preview({ face, rotation, seat }: View, move: Move): Preview {
  const spun = spin(face, rotation, move.wheel, mirrored(shorten(move).notches, seat));
  return { ...spun, rotation: rotate(rotation, move.wheel, spun.notches) };
}
