import { expect, test } from "vitest";
import { otherSeat } from "../../src/game/frame.ts";
import { finaleOf } from "../../src/strategy/finale.ts";
import { VECTORS } from "../game/games.ts";
import { EXCEPTED, FORESTALLED, gameFrom } from "./positions.ts";

const GREEN_3 = { seat: "back", counter: { colour: "G", number: 3 }, before: undefined };

test("a turn that would have finished is stopped by the opponent's finish", () => {
  expect(finaleOf(gameFrom(FORESTALLED))).toMatchObject({
    move: 21,
    mover: "front",
    notch: 8,
    forestalled: 11,
    landings: [GREEN_3],
    byException: false,
  });
});

test("a win on a wheel 5 that has just been turned is put down to the exception", () => {
  expect(finaleOf(gameFrom(EXCEPTED))).toMatchObject({
    move: 20,
    mover: "back",
    winner: "back",
    landings: [GREEN_3],
    forestalled: undefined,
    byException: true,
  });
});

test("every ending names the counters that fell on its last notch, and they give its result", () => {
  const games = VECTORS.map(gameFrom);
  expect(games.filter((game) => !finaleOf(game))).toEqual(games.filter(({ result }) => !result));
  const kinds = new Set();
  for (const game of games.filter(({ result }) => result)) {
    const { landings, notch, winner, reason } = finaleOf(game);
    kinds.add(`${reason} ${landings.length}`);
    for (const { seat, counter, before } of landings) {
      expect(game.turns.at(-1).falls[seat].at(-1)).toMatchObject({ counter, after: notch });
      if (winner) expect(before ? otherSeat(seat) : seat).toBe(winner);
    }
  }
  expect([...kinds].sort()).toEqual([
    "finished 1",
    "finished 2",
    "out-of-order 1",
    "out-of-order 2",
    "turn-limit 0",
  ]);
});
