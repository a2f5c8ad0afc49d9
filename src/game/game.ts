import { type Bar, barFor, forbids, type Run, runAfter } from "./bars.ts";
import {
  type Face,
  type Fall,
  type Fate,
  isOnLastWheel,
  loadFace,
  type Rotation,
  rotate,
  spin,
} from "./face.ts";
import {
  LEGAL_OFFSETS,
  otherSeat,
  type PerSeat,
  type PerWheel,
  perSeat,
  perWheel,
  SEATS,
  type Seat,
  type Wheel,
} from "./frame.ts";
import { type Move, mirrored, shorten } from "./move.ts";
import type { Rules } from "./rules.ts";

export type Offsets = PerSeat<PerWheel<number>>;

export interface Result {
  readonly winner: Seat | null;
  readonly reason: Fate | "turn-limit";
}

export interface Turn {
  readonly seat: Seat;
  /** As it was asked for. */
  readonly move: Move;
  /** As the wheel turned: clockwise from the front, shortened, and cut short by the game's end. */
  readonly notches: number;
  readonly before: { readonly faces: PerSeat<Face>; readonly rotation: Rotation };
  readonly falls: PerSeat<readonly Fall[]>;
}

/** The whole truth, both faces included. Players get a `View` of it. */
export interface Game {
  readonly rules: Rules;
  readonly faces: PerSeat<Face>;
  readonly rotation: Rotation;
  readonly turns: readonly Turn[];
  readonly toMove: Seat | null;
  readonly result: Result | null;
  /** Who must miss their next turn. */
  readonly penalised: PerSeat<boolean>;
  readonly runs: PerSeat<Run | null>;
}

export type TurnRefusal = "wheel-locked" | "repeat-limit" | "game-over";

export type Played =
  | { readonly kind: "played"; readonly game: Game }
  | { readonly kind: "refused"; readonly code: TurnRefusal };

/** Draws offsets that differ on every wheel. `below(n)` gives a whole number from 0 to n − 1. */
export function drawOffsets(below: (bound: number) => number): Offsets {
  const pick = (choices: readonly number[]): number => choices[below(choices.length)] ?? 0;
  const front = perWheel((wheel) => pick(LEGAL_OFFSETS[wheel]));
  const back = perWheel((wheel) => pick(LEGAL_OFFSETS[wheel].filter((n) => n !== front[wheel])));
  return { front, back };
}

export function newGame(rules: Rules, offsets: Offsets): Game {
  return {
    rules,
    faces: perSeat((seat) => loadFace(seat, rules, offsets[seat])),
    rotation: perWheel(() => 0),
    turns: [],
    toMove: "front",
    result: null,
    penalised: perSeat(() => false),
    runs: perSeat(() => null),
  };
}

export function barOn(game: Game, seat: Seat, wheel: Wheel): Bar | undefined {
  const last = game.turns.at(-1);
  const locked = last?.seat === otherSeat(seat) ? last.move.wheel : undefined;
  const mover = { run: game.runs[seat], locked, isOnLastWheel: isOnLastWheel(game.faces[seat]) };
  return barFor(game.rules, mover, wheel);
}

/** Plays one turn for the player to move. */
export function play(game: Game, move: Move): Played {
  const seat = game.toMove;
  if (seat === null) return { kind: "refused", code: "game-over" };
  const { wheel } = move;
  const bar = barOn(game, seat, wheel);
  if (forbids(bar)) return { kind: "refused", code: bar };

  const asked = mirrored(shorten(move).notches, seat);
  let spins = perSeat((side) => spin(game.faces[side], game.rotation, wheel, asked));
  // The first face to meet its fate stops the wheel for the other as well.
  const notches = Math.sign(asked) * Math.min(...SEATS.map((s) => Math.abs(spins[s].notches)));
  if (notches !== asked) {
    spins = perSeat((side) => spin(game.faces[side], game.rotation, wheel, notches));
  }

  const faces = perSeat((side) => spins[side].face);
  const before = { faces: game.faces, rotation: game.rotation };
  const falls = perSeat((side) => spins[side].falls);
  const turns = [...game.turns, { seat, move, notches, before, falls }];
  const result =
    resultOfFates(spins.front.fate, spins.back.fate) ??
    (turns.length >= game.rules.turnLimit ? resultOfTrays(faces) : null);
  const { toMove, penalised, runs } = passTurn(game, seat, wheel, bar === "penalty");
  const rotation = rotate(game.rotation, wheel, notches);
  const { rules } = game;
  return {
    kind: "played",
    game: {
      rules,
      faces,
      rotation,
      turns,
      toMove: result ? null : toMove,
      result,
      penalised,
      runs,
    },
  };
}

function passTurn(
  game: Game,
  mover: Seat,
  wheel: Wheel,
  penalty: boolean,
): Pick<Game, "toMove" | "penalised" | "runs"> {
  const runs = { ...game.runs };
  runs[mover] = runAfter(runs[mover], wheel);
  const penalised = { ...game.penalised };
  penalised[mover] = penalty;
  let toMove = otherSeat(mover);
  while (penalised[toMove]) {
    penalised[toMove] = false;
    runs[toMove] = null;
    toMove = otherSeat(toMove);
  }
  return { toMove, penalised, runs };
}

function resultOfFates(front: Fate | undefined, back: Fate | undefined): Result | null {
  if (front && front === back) return { winner: null, reason: front };
  if (front === "finished") return { winner: "front", reason: front };
  if (back === "finished") return { winner: "back", reason: back };
  if (front) return { winner: "back", reason: front };
  return back ? { winner: "front", reason: back } : null;
}

export function resultOfTrays({ front, back }: PerSeat<Face>): Result {
  const lead = front.tray.length - back.tray.length;
  if (lead === 0) return { winner: null, reason: "turn-limit" };
  return { winner: lead > 0 ? "front" : "back", reason: "turn-limit" };
}
