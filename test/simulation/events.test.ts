import { expect, test } from "vitest";
import { simulate } from "./simulate.ts";

test("an event ends through the storms, with one game for each pairing", async () => {
  // An event may be cancelled, or joined by too few, so seeds are added until one is played.
  let counts = {};
  for (let seed = 1; !counts["event: knockout, played"] && seed <= 6; seed++) {
    const outcome = await simulate({ seed, games: 1, format: "knockout" });
    expect(outcome.breaches).toEqual([]);
    counts = outcome.counts;
  }
  expect(counts["event: knockout, played"]).toBe(1);
}, 300_000);
