/** One face, late in a game, played alone. */
import type { Face, Fate, Rotation } from "../../game/face.ts";
import { perWheel } from "../../game/frame.ts";
import type { Move } from "../../game/move.ts";
import { RULES } from "../../game/rules.ts";
import { preview, type View } from "../../game/view.ts";

export interface Puzzle {
  readonly face: Face;
  readonly rotation: Rotation;
  /** No line is shorter, so its length is par. */
  readonly solution: readonly Move[];
}

/** The game that every puzzle is the end of. */
export const PUZZLE_RULES = RULES.classic;

/** A puzzle is a view like any player's, so a game's pictures, stops and previews all take it. */
export function startOf({ face, rotation }: Pick<Puzzle, "face" | "rotation">): View {
  return {
    seat: "front",
    rules: PUZZLE_RULES,
    face,
    rotation,
    turns: [],
    toMove: "front",
    result: null,
    bars: perWheel(() => undefined),
    penalised: false,
  };
}

/** Turns a wheel, which is then locked for a turn. The caller has checked that it is free. */
export function afterTurn(view: View, move: Move): View {
  const { face, rotation, notches, falls, fate } = preview(view, move);
  const before = { face: view.face, rotation: view.rotation };
  return {
    ...view,
    face,
    rotation,
    turns: [...view.turns, { seat: view.seat, move, notches, before, falls }],
    toMove: fate ? null : view.seat,
    result: fate ? resultOf(fate) : null,
    bars: perWheel((wheel) => (wheel === move.wheel && !fate ? "wheel-locked" : undefined)),
  };
}

function resultOf(reason: Fate): View["result"] {
  return { winner: reason === "finished" ? "front" : null, reason };
}

export function afterTurns(puzzle: Puzzle, moves: readonly Move[]): View {
  return moves.reduce(afterTurn, startOf(puzzle));
}

export function isSolved({ result }: View): boolean {
  return result?.reason === "finished";
}
