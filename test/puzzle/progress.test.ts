import { expect, test } from "vitest";
import { dayAt, NO_PROGRESS } from "../../src/player/model/puzzles.ts";
import { LONGEST_TRY } from "../../src/puzzle/model/attempt.ts";
import { dateOf, dawnOf, readDate } from "../../src/puzzle/model/calendar.ts";
import { readPuzzle } from "../../src/puzzle/model/notation.ts";
import { advance, attemptOn, isYesterdayDue, streakOf } from "../../src/puzzle/model/progress.ts";
import { refuse } from "../../src/system/refusal.ts";

/** The rules do not care which puzzle a day has. */
const puzzle = readPuzzle("g3b58 lhkjl //./.../../ec../..5d./1a2b34 5+4 4+16 5+22");
const turn = (move) => ({ kind: "turn", move });
const SOLVE = puzzle.solution.map(turn);
/** Two empty wheels go there and back. */
const DAWDLE = [1, -1].flatMap((notches) => [
  turn({ wheel: 1, notches }),
  turn({ wheel: 2, notches }),
]);

let acts = 0;
const actOn = (day) => ({ id: String(++acts), at: dawnOf(day) });

function after(progress, day, steps, today = day) {
  return steps.reduce((before, step) => {
    const seen = attemptOn(before, day).version;
    return advance(before, puzzle, { day, seen, step }, actOn(today));
  }, progress);
}
const solved = (...days) => days.reduce((before, day) => after(before, day, SOLVE), NO_PROGRESS);

test("a day runs from midnight UTC, and its date reads back", () => {
  expect(dayAt(Date.parse("2026-12-01T23:59:59.999Z"))).toBe(1);
  expect(dayAt(Date.parse("2026-12-02T00:00:00Z"))).toBe(2);
  expect(dateOf(readDate(" 2028-02-29 "))).toBe("2028-02-29");
  expect(readDate("2026-11-30")).toEqual(refuse("before-first-puzzle"));
  for (const text of [
    "",
    "today",
    "2027-02-29",
    "2027-1-31",
    "31/01/2027",
    "2027-01-31T00:00Z",
    "5",
  ]) {
    expect(readDate(text), text).toEqual(refuse("not-a-date"));
  }
});

test("the first finish is the score, and undoing and starting again are each a new try", () => {
  const tried = after(NO_PROGRESS, 5, [...DAWDLE, { kind: "undo" }, { kind: "restart" }]);
  const first = after(tried, 5, [...DAWDLE, ...SOLVE]);
  const again = after(first, 5, [{ kind: "restart" }, ...SOLVE, { kind: "solution" }]);
  for (const progress of [first, again]) {
    expect(attemptOn(progress, 5).standing).toEqual({ kind: "scored", turns: 7, tries: 3 });
    expect(progress).toMatchObject({ solved: 1, madePar: 0, bestStreak: 1 });
  }
  expect(solved(5).madePar).toBe(1);
});

test("after the solution, and on a date before yesterday, a finish is only practice", () => {
  expect(after(NO_PROGRESS, 5, [{ kind: "solution" }, ...SOLVE]).solved).toBe(0);
  expect(after(NO_PROGRESS, 5, SOLVE, 7).solved).toBe(0);
  expect(after(NO_PROGRESS, 5, SOLVE, 6).solved).toBe(1);
});

test("refuses the same wheel, a turn after the end, an undo of nothing, and an old board", () => {
  expect(after(NO_PROGRESS, 5, [SOLVE[0], SOLVE[0]])).toEqual(refuse("same-wheel"));
  expect(after(solved(5), 5, [DAWDLE[0]])).toEqual(refuse("try-over"));
  expect(after(NO_PROGRESS, 5, [{ kind: "restart" }])).toEqual(refuse("nothing-to-undo"));
  const back = after(NO_PROGRESS, 5, [SOLVE[0], { kind: "undo" }]);
  expect(advance(back, puzzle, { day: 5, seen: 0, step: SOLVE[0] }, actOn(5))).toEqual(
    refuse("old-board"),
  );
});

test("a streak waits a day for yesterday's puzzle, which may be finished after today's", () => {
  const three = solved(1, 2, 3);
  expect([3, 4, 5, 6].map((today) => streakOf(three, today))).toEqual([3, 3, 3, 0]);
  expect([4, 5, 6].map((today) => isYesterdayDue(three, today))).toEqual([false, true, false]);
  expect(streakOf(after(three, 4, [{ kind: "solution" }]), 5)).toBe(0);

  const skipped = after(three, 5, SOLVE);
  expect([streakOf(skipped, 5), skipped.bestStreak]).toEqual([1, 3]);
  const mended = after(skipped, 4, SOLVE, 5);
  expect([streakOf(mended, 5), mended.bestStreak]).toEqual([5, 5]);
});

test("what is kept has an end, and practice never pushes out today's score or yesterday's", () => {
  const days = Array.from({ length: 40 }, (_, index) => 2 * index + 1);
  const busy = days.reduce(
    (before, day) => after(before, day, SOLVE, 100),
    solved(...days, 99, 100),
  );
  expect(busy.attempts.map(({ day }) => day)).toEqual([79, 77, 75, 100, 99]);
  expect(busy.runs).toHaveLength(2);

  const endless = Array.from({ length: LONGEST_TRY + 1 }, (_, index) => DAWDLE[index % 4]);
  expect(after(NO_PROGRESS, 5, endless)).toEqual(refuse("try-over"));
});
