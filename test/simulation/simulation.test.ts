// Two seeds. CI goes on through more, in `test/hunts`, until every fault has been met.
import { beforeEach, expect, test } from "vitest";
import { sketchPictures } from "../support/sketching.ts";
import { simulate } from "./simulate.ts";

beforeEach(sketchPictures);

test("every promise is kept once the faults stop, in games, in an event and after a restore", async () => {
  const { breaches, moves } = await simulate({
    seed: 1,
    games: 3,
    format: "knockout",
    restores: true,
  });
  expect(breaches).toEqual([]);
  expect(moves).toBeGreaterThan(0);
});

test("a seed gives the same run again, call for call", async () => {
  const traceOf = async (seed) => {
    const lines = [];
    await simulate({ seed, games: 1, onNote: (line) => lines.push(line) });
    return lines;
  };
  const trace = await traceOf(4);
  expect(trace.length).toBeGreaterThan(200);
  expect(await traceOf(4)).toEqual(trace);
});
