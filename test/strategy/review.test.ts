import { expect, test } from "vitest";
import { otherSeat } from "../../src/game/frame.ts";
import { rewind } from "../../src/game/record.ts";
import { RULES } from "../../src/game/rules.ts";
import { viewOf } from "../../src/game/view.ts";
import { dangerOf } from "../../src/strategy/danger.ts";
import { hintFor } from "../../src/strategy/hint.ts";
import { momentsOf } from "../../src/strategy/moments.ts";
import { reviewOf } from "../../src/strategy/review.ts";
import { isSafe, stopsFor } from "../../src/strategy/stops.ts";
import {
  after,
  laidOut,
  playOut,
  roughGame,
  seededGame,
  seeds,
  VECTORS,
  withOtherFace,
} from "../game/games.ts";
import { EXCEPTED, FORESTALLED, gameFrom } from "./positions.ts";

const games = seeds(15).map((seed) => roughGame(seed, 60).at(-1));
const isExposed = ({ faces, rotation }, seat) => dangerOf(faces[seat], rotation) !== undefined;
const isFreeAndSafe = ({ bars }, stop) => isSafe(stop) && !bars[stop.move.wheel];

test.each([
  ["finishes", { 5: "R1 R2 R3" }],
  ["cures", { 2: "R3", 5: "R1 R2" }],
  ["least-bad", { chute: "R1", 5: "R2" }],
  ["lands", { 3: "R2", 5: "R1" }],
  ["drops-and-prepares", { chute: "R1 R2 R3" }],
  ["prepares", { 2: "R1" }],
])("a hint that %s says so", (why, places) => {
  expect(hintFor(viewOf(laidOut(places, RULES.quick), "front")).why).toBe(why);
});

test("a player who follows every hint finishes, and has no turn at fault", () => {
  const game = playOut(seededGame(RULES.quick, 2), (view) => hintFor(view).stop.move).at(-1);
  expect(game.result.reason).toBe("finished");
  expect([reviewOf(game, "front"), reviewOf(game, "back")]).toEqual([undefined, undefined]);
});

test("a review names the reader's own turn, and a better one that is legal, and safe if any was", () => {
  const faults = games.flatMap((game) =>
    ["front", "back"].flatMap((seat) => {
      const review = reviewOf(game, seat);
      if (!review) return [];
      const before = rewind(game, review.move - 1);
      const better = after(before, review.better.stop.move);
      expect(before.toMove).toBe(seat);
      expect(review.view.bars[review.better.stop.move.wheel]).toBeUndefined();
      const couldBeSafe = stopsFor(review.view).some((stop) => isFreeAndSafe(review.view, stop));
      if (!better.result) expect(isExposed(better, seat)).toBe(!couldBeSafe);
      return review.fault.kind;
    }),
  );
  expect(faults).toEqual(expect.arrayContaining(["exposed", "fewer-falls"]));
});

test("after a loss by order, it names a fatal turn, or else the one after which the loser stayed exposed", () => {
  const losses = VECTORS.map(gameFrom).filter(({ result, turns }) => {
    return result?.reason === "out-of-order" && result.winner && turns.length < 50;
  });
  expect(losses.length).toBeGreaterThan(3);
  for (const game of losses) {
    const seat = otherSeat(game.result.winner);
    const spell = game.turns
      .map((_, index) => rewind(game, index))
      .filter((_, index, all) => all.slice(index + 1).every((later) => isExposed(later, seat)));
    const chance = spell
      .map((position) => viewOf(position, seat))
      .filter(({ toMove }) => toMove === seat)
      .find((view) => stopsFor(view).some((stop) => isFreeAndSafe(view, stop)));
    const review = reviewOf(game, seat);
    const isFatal = ["lost", "spoiled"].includes(review?.fault.kind);
    if (isFatal) expect(review.move).toBeGreaterThan(spell[0].turns.length);
    else expect(review?.move).toBe(chance && chance.turns.length + 1);
  }
});

test("the hidden face has no say in a review", () => {
  const game = roughGame(1, 16).at(-1);
  const review = reviewOf(game, "front");
  expect(review).toBeDefined();
  expect(reviewOf(withOtherFace(game, "front", 0), "front")).toEqual(review);
});

test("a finishing turn that the opponent forestalls is not blamed", () => {
  expect(reviewOf(gameFrom(FORESTALLED), "front")?.move).not.toBe(21);
});

test("key moments are in order, one to a move, and end on the last", () => {
  expect(momentsOf(gameFrom(EXCEPTED))).toEqual([
    { move: 12, seat: "back", kind: "took-lead" },
    { move: 17, seat: "front", kind: "first-landing" },
    { move: 20, seat: "back", kind: "last" },
  ]);
  for (const game of games) {
    const moves = momentsOf(game).map(({ move }) => move);
    expect(moves).toEqual([...new Set(moves)].sort((a, b) => a - b));
    expect(moves.at(-1)).toBe(game.turns.length);
  }
  expect(momentsOf(seededGame(RULES.quick, 0))).toEqual([]);
});
