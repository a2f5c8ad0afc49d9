import { expect, test } from "vitest";
import { otherSeat } from "../../src/game/frame.ts";
import { readRecord } from "../../src/game/record.ts";
import { RULES } from "../../src/game/rules.ts";
import { aheadSince } from "../../src/strategy/race.ts";
import { storyOf } from "../../src/strategy/story.ts";
import { laidOut, VECTORS } from "../game/games.ts";
import { played } from "./positions.ts";

test("a turn that drops the other's counter helps, and one that undoes their wait hurts", () => {
  // The front leaves a pocket under wheel 1. The back loads a red counter, then moves that pocket.
  const game = played(laidOut({ chute: "R1" }), "2+5", "1+4", "3+1", "2+1");
  expect(storyOf(game)).toMatchObject({
    helped: { front: 0, back: 1 },
    hurt: { front: 0, back: 1 },
  });
});

// Red 1 is just before the exit, with 2 and 3 behind it, and red 4 is on its way to wheel 5.
const fragile = laidOut({ 4: "R4", 5: "R3 R2 R1" }, RULES.short);

test("the decisive move is the one that spoiled the order, not the one that showed it", () => {
  const start = laidOut({ 4: "R3", 5: "R2 R1" });
  // Red 3 joins wheel 5 on the far side of red 1, which then cannot leave first.
  const game = played(start, "5-6", "1+1", "4+15", "1+1", "5+48");
  expect(game.result).toEqual({ winner: "back", reason: "out-of-order" });
  expect(storyOf(game).decisive).toEqual({ move: 3, seat: "front", kind: "spoiled-own-order" });
});

test("pushing the other's counter out of order hurts, and decides the game", () => {
  const story = storyOf(played(fragile, "1+1", "5+24"));
  expect(story.decisive).toEqual({ move: 2, seat: "back", kind: "spoiled-other-order" });
  expect([story.helped.back, story.hurt.back]).toEqual([0, 1]);
});

test("a player is ahead for good from a move, but no move decides a race", () => {
  const start = laidOut({ chute: "R1 R2 R3" }, RULES.quick);
  // The front's first turn loads nothing, and the next on wheel 1 loads only its own counter.
  const game = played(start, "2+1", "3+1", "1-4", "3+1", "2+1");
  expect([aheadSince(game, "front"), aheadSince(game, "back")]).toEqual([3, 0]);
  expect(aheadSince(start, "back")).toBe(0);
  expect(storyOf(game, "front").decisive).toBeUndefined();
});

test("every game that was won by order has a decisive move, told the right way round", () => {
  const won = VECTORS.map((vector) => readRecord(vector).game).filter(
    ({ result }) => result?.winner && result.reason === "out-of-order",
  );
  expect(won.length).toBeGreaterThan(10);
  for (const game of won) {
    const { move, seat, kind } = storyOf(game).decisive;
    const { winner } = game.result;
    expect(seat).toBe(game.turns[move - 1].seat);
    expect(seat).toBe(kind === "spoiled-own-order" ? otherSeat(winner) : winner);
  }
});
