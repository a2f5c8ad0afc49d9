import type { Wheel } from "../../game/frame.ts";
import { type Move, shorten, writeMove } from "../../game/move.ts";
import type { View } from "../../game/view.ts";
import type { Attempt } from "../../player/model/puzzles.ts";
import { type Refused, refuse } from "../../system/refusal.ts";
import { readMoves } from "./notation.ts";
import { afterTurns, type Puzzle } from "./puzzle.ts";

/** No try needs so many turns, and what is stored must have an end. */
export const LONGEST_TRY = 30;

export type Step =
  | { readonly kind: "turn"; readonly move: Move }
  | { readonly kind: "undo" | "restart" | "solution" };

export type StepRefusal = Refused<"same-wheel" | "try-over" | "nothing-to-undo">;

export function newAttempt(day: number): Attempt {
  return { day, version: 0, moves: [], tries: 1, standing: { kind: "open" } };
}

export function viewAt(puzzle: Puzzle, { moves }: Attempt): View {
  return afterTurns(puzzle, readMoves(moves));
}

export function isOver({ result, turns }: View): boolean {
  return result !== null || turns.length >= LONGEST_TRY;
}

export function barToTurning(view: View, wheel: Wheel): StepRefusal | undefined {
  if (isOver(view)) return refuse("try-over");
  return view.bars[wheel] && refuse("same-wheel");
}

export function afterStep(attempt: Attempt, puzzle: Puzzle, step: Step): Attempt | StepRefusal {
  const { moves, tries, standing } = attempt;
  if (step.kind === "turn") {
    const refused = barToTurning(viewAt(puzzle, attempt), step.move.wheel);
    return refused ?? { ...attempt, moves: [...moves, writeMove(shorten(step.move))] };
  }
  if (step.kind === "solution") {
    return { ...attempt, standing: standing.kind === "open" ? { kind: "shown" } : standing };
  }
  if (moves.length === 0) return refuse("nothing-to-undo");
  return { ...attempt, moves: step.kind === "undo" ? moves.slice(0, -1) : [], tries: tries + 1 };
}
