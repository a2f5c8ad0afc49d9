import { beforeEach, expect, test } from "vitest";
import { simulate } from "../simulation/simulate.ts";
import { ODDS } from "../simulation/weather.ts";
import { sketchPictures } from "../support/sketching.ts";

const ERRORS = [401, 429, 502, 10003, 10008, 10015, 10062, 30046, 40003, 40060];
const PLAY = [
  "a ban",
  "again on the page",
  "against the computer",
  "away",
  "daily puzzle posted",
  "data deleted",
  "draw offered",
  "on the page",
  "on the page after a deletion",
  "rematch",
  "reminder",
  "result posted",
  "shared",
  "the lobby",
  "taken back",
];
const EVERYTHING = [
  ...Object.keys(ODDS),
  ...[...ERRORS, 50001, 50007, 50013, 50278].map((code) => `discord answered ${code}`),
  ...PLAY.map((what) => `played: ${what}`),
  "lambda: two workers on one match",
  "ended: timeout",
];

beforeEach(sketchPictures);

test("every promise is kept once the faults stop, and every kind of fault was met", async () => {
  let unmet = EVERYTHING;
  // Any change to the bot changes what a seed meets, so seeds are added until nothing is missing.
  for (let seed = 1; seed <= 3 || (unmet.length > 0 && seed < 10); seed++) {
    const { breaches, counts } = await simulate({ seed, games: 3, restores: true });
    expect(breaches, `npm run -s simulate -- --seed ${seed} --games 3 --trace`).toEqual([]);
    unmet = unmet.filter((what) => !counts[what]);
  }
  expect(unmet).toEqual([]);
});

test("an event ends through the storms, with one game for each pairing", async () => {
  // An event may be cancelled, or joined by too few, so seeds are added until one is played.
  let counts = {};
  for (let seed = 1; !counts["event: knockout, played"] && seed <= 6; seed++) {
    const outcome = await simulate({ seed, games: 1, format: "knockout" });
    expect(outcome.breaches).toEqual([]);
    counts = outcome.counts;
  }
  expect(counts["event: knockout, played"]).toBe(1);
});
