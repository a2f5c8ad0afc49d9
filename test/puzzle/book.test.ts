import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { rotate, spin } from "../../src/game/face.ts";
import { LEGAL_OFFSETS, POCKETS, WHEELS } from "../../src/game/frame.ts";
import { writeMove } from "../../src/game/move.ts";
import { writeFace } from "../../src/game/record.ts";
import book from "../../src/puzzle/model/book.json" with { type: "json" };
import { puzzleOn } from "../../src/puzzle/model/book.ts";
import { dateOf, dawnOf } from "../../src/puzzle/model/calendar.ts";
import { readPuzzle, writePuzzle } from "../../src/puzzle/model/notation.ts";
import { afterTurn, afterTurns, startOf } from "../../src/puzzle/model/puzzle.ts";
import { menuStops } from "../../src/strategy/menu.ts";
import { stopsFor } from "../../src/strategy/stops.ts";
import { finishesPlainly } from "./plain-search.ts";

const days = book.map((_, index) => index + 1);
const puzzles = await Promise.all(days.map(puzzleOn));
const weekday = (day) => new Date(dawnOf(day)).toUTCString().slice(0, 3);
/** A step that is no multiple of seven meets every day of the week. */
const sample = days.filter((day) => day % 55 === 0).map((day) => ({ day, ...puzzles[day - 1] }));

test("a date's puzzle never changes", () => {
  // Players have compared scores on these. If this fails, mend the code and leave the digest.
  const all = puzzles.map(({ face, rotation, solution }, index) => [
    dateOf(index + 1),
    WHEELS.map((wheel) => [face.offsets[wheel], rotation[wheel]]),
    writeFace(face),
    solution.length,
  ]);
  expect(createHash("sha256").update(JSON.stringify(all)).digest("hex")).toBe(
    "be3ff26acf7dd3c39ca0bfd2ec2ab8b110145170c37f8fb64f2dc59978caebf3",
  );
});

test("runs for three years, and then starts again on the same day of the week", async () => {
  expect(dateOf(1)).toBe("2026-12-01");
  expect(dateOf(book.length) >= "2029-11-30").toBe(true);
  expect(await puzzleOn(book.length + 1)).toEqual(puzzles[0]);
  expect(weekday(book.length + 1)).toBe(weekday(1));
});

test("par rises through the week", () => {
  const pars = new Set(days.map((day) => `${weekday(day)} ${puzzles[day - 1].solution.length}`));
  expect([...pars]).toEqual(["Tue 3", "Wed 4", "Thu 4", "Fri 5", "Sat 5", "Sun 6", "Mon 3"]);
});

test("each is a face of a classic game, with three or four counters left, and none comes twice", () => {
  const seen = new Set();
  for (const { face, rotation } of puzzles) {
    const { chutes, wheels, tray } = writeFace(face);
    expect([chutes, wheels, tray].flat(2).filter(Boolean).sort().join("")).toBe(
      "R1R2R3R4R5Y1Y2Y3Y4Y5",
    );
    expect([6, 7]).toContain(tray.length);
    expect(wheels.map((row) => row.length)).toEqual(WHEELS.map((wheel) => POCKETS[wheel].length));
    expect(WHEELS.every((wheel) => LEGAL_OFFSETS[wheel].includes(face.offsets[wheel]))).toBe(true);
    const phases = WHEELS.map((wheel) => (face.offsets[wheel] + rotation[wheel]) % 24);
    seen.add(JSON.stringify([chutes, wheels, phases]));
  }
  expect(seen.size).toBe(book.length);
  expect(book.map((line) => writePuzzle(readPuzzle(line)))).toEqual(book);
});

test("every solution finishes on the real engine, and turns no wheel twice running", () => {
  for (let { face, rotation, solution } of puzzles) {
    const fates = solution.map(({ wheel, notches }, index) => {
      if (wheel === solution[index - 1]?.wheel) return "same-wheel";
      const spun = spin(face, rotation, wheel, notches);
      face = spun.face;
      rotation = rotate(rotation, wheel, notches);
      return spun.fate;
    });
    expect(fates).toEqual([...Array(solution.length - 1), "finished"]);
  }
});

test("a solution is made of stops in the board's own menu", () => {
  for (const puzzle of sample) {
    for (const [turns, move] of puzzle.solution.entries()) {
      const offered = menuStops(afterTurns(puzzle, puzzle.solution.slice(0, turns)));
      expect(offered.map((stop) => writeMove(stop.move))).toContain(writeMove(move));
    }
  }
});

/** How each line ends that takes a biggest drop at every turn, of the stops that `allows` allows. */
function greedyEnds(view, turns, allows) {
  if (view.result || turns === 0) return [view.result?.reason];
  const stops = stopsFor(view).filter(allows);
  const most = Math.max(...stops.map(({ falls }) => falls.length));
  return stops
    .filter(({ falls }) => falls.length === most)
    .flatMap(({ move }) => greedyEnds(afterTurn(view, move), turns - 1, allows));
}

test("the biggest drop never makes par, and from Wednesday it can land a counter too early", () => {
  const short = sample.filter(({ solution }) => solution.length <= 4).slice(0, 4);
  expect(short.map(({ day }) => weekday(day))).toEqual(expect.arrayContaining(["Mon", "Wed"]));
  for (const puzzle of short) {
    const ends = (allows) => greedyEnds(startOf(puzzle), puzzle.solution.length, allows);
    expect(ends(({ fate }) => fate !== "out-of-order")).not.toContain("finished");
    if (puzzle.solution.length === 4) expect(ends(() => true)).toContain("out-of-order");
  }
});

test.each([1, 7, 2, 3])("a plain search finds nothing shorter than par on day %i", (day) => {
  const puzzle = puzzles[day - 1];
  expect(finishesPlainly(puzzle, puzzle.solution.length - 1)).toBe(false);
});
