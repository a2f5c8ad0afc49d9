import { expect, test } from "vitest";
import { puzzleOn } from "../../src/puzzle/model/book.ts";
import { composePuzzle, layoutOf } from "../../src/puzzle/model/compose.ts";
import { afterTurn, afterTurns } from "../../src/puzzle/model/puzzle.ts";
import { pick, seeded } from "../../src/strategy/random.ts";
import { canFinish, parOf } from "../../src/strategy/solver.ts";
import { finishesPlainly } from "../puzzle/plain-search.ts";

test("agrees with a plain search, on and beside the last turns of solutions", async () => {
  const random = seeded(1);
  const answers = [];
  for (let day = 1; day <= 30; day++) {
    const puzzle = await puzzleOn(day);
    const near = afterTurns(puzzle, puzzle.solution.slice(0, -2));
    const nudge = { wheel: pick([3, 4, 5], random), notches: pick([-3, -1, 1, 3], random) };
    for (const view of [near, afterTurn(near, nudge)].filter(({ result }) => !result)) {
      answers.push(finishesPlainly(view, 2));
      expect(canFinish(view, 2), `day ${day}`).toBe(answers.at(-1));
    }
  }
  expect(new Set(answers)).toEqual(new Set([true, false]));
});

test("finds the par of each day of a week", async () => {
  for (let day = 1; day <= 7; day++) {
    const puzzle = await puzzleOn(day);
    expect(parOf(puzzle, 6)).toBe(puzzle.solution.length);
  }
});

test("a seed and a day give one puzzle, unless it has come before", () => {
  const puzzle = composePuzzle(1, 7, new Set());
  expect(composePuzzle(1, 7, new Set())).toEqual(puzzle);
  expect(composePuzzle(1, 7, new Set([layoutOf(puzzle)])).face).not.toEqual(puzzle.face);
});
