import { describe, expect, test, vi } from "vitest";
import { novice } from "../../bench/players/novices.ts";
import { random } from "../../bench/players/rivals.ts";
import { otherSeat } from "../../src/game/frame.ts";
import { LEVELS, MODES, RULES } from "../../src/game/rules.ts";
import { preview, viewOf } from "../../src/game/view.ts";
import { chooseMove } from "../../src/strategy/computer.ts";
import { guessOtherFace } from "../../src/strategy/guess.ts";
import { isSpoiled } from "../../src/strategy/order.ts";
import { fateOf, pack, phaseOf, turn } from "../../src/strategy/packed.ts";
import { seeded } from "../../src/strategy/random.ts";
import {
  after,
  laidOut,
  playOut,
  roughGame,
  seededGame,
  seeds,
  withOtherFace,
} from "../game/games.ts";

const steady = (rules, seed, most) =>
  playOut(seededGame(rules, seed), (view) => chooseMove(view, "normal", seed), most);

describe.each(LEVELS)("%s", (level) => {
  test("makes the same move whatever the hidden face is, and consults no clock or dice", () => {
    const positions = steady(RULES.classic, 3, 16).filter((_, move) => move % 5 === 1);
    const outside = [vi.spyOn(Math, "random"), vi.spyOn(Date, "now"), vi.spyOn(performance, "now")];
    for (const game of positions) {
      const seat = game.toMove;
      const twin = withOtherFace(game, seat, 0);
      expect(twin.faces[otherSeat(seat)]).not.toEqual(game.faces[otherSeat(seat)]);
      const [move, twinMove] = [game, twin].map((g) => chooseMove(viewOf(g, seat), level, 7));
      expect(twinMove).toEqual(move);
    }
    expect(outside.flatMap((spy) => spy.mock.calls)).toEqual([]);
    vi.restoreAllMocks();
  });

  test("makes no illegal turn and takes no penalty, in rough positions of every mode", () => {
    const step = level === "hard" ? 29 : 3;
    for (const seed of seeds(MODES.length)) {
      for (const game of roughGame(seed).filter((g, move) => g.toMove && move % step === 1)) {
        const view = viewOf(game, game.toMove);
        const move = chooseMove(view, level, seed);
        expect(view.bars[move.wheel]).toBeUndefined();
        expect(preview(view, move).fate).not.toBe("out-of-order");
      }
    }
  });

  test("leaves the wheel that it needs alone when that would cost a penalty", () => {
    const start = laidOut({ chute: "R1 R2" }, RULES.manual);
    const game = after(after(start, { wheel: 3, notches: 1 }), { wheel: 1, notches: 1 });
    expect(viewOf(game, "front").bars[1]).toBe("penalty");
    expect(chooseMove(viewOf(game, "front"), level, 0).wheel).not.toBe(1);
  });

  test("does not lose by its own turn, even with its order past saving", () => {
    const view = viewOf(laidOut({ 5: "R2 - - R3 R1" }), "front");
    expect(preview(view, chooseMove(view, level, 0)).fate).toBeUndefined();
  });

  test("finishes when it can, the right way round", () => {
    const view = viewOf(laidOut({ 5: "R5 R4 R3", tray: "R1 R2" }, RULES.short), "front");
    expect(preview(view, chooseMove(view, level, 0)).fate).toBe("finished");
  });

  test("fills its tray on its last turn before the limit", () => {
    const places = { chute: "R4 R5", 1: "R3", 2: "R2", 5: "R1" };
    const view = viewOf(laidOut(places, { ...RULES.short, turnLimit: 2 }), "front");
    expect(preview(view, chooseMove(view, level, 0)).face.tray).toHaveLength(1);
  });
});

test.each(MODES)("normal and easy play a %s game to a result before the limit", (mode) => {
  const choose = (view) => chooseMove(view, view.seat === "front" ? "normal" : "easy", 1);
  const { result } = playOut(seededGame(RULES[mode], 1), choose).at(-1);
  expect(result.reason).not.toBe("turn-limit");
});

test("hard brings a reversed colour home, unhelped", () => {
  const idle = ({ bars, turns }) => ({
    wheel: [1, 3, 2].find((wheel) => !bars[wheel]),
    notches: turns.length % 4 < 2 ? 1 : -1,
  });
  const choose = (view) => (view.seat === "front" ? chooseMove(view, "hard", 1) : idle(view));
  const { result } = playOut(seededGame({ ...RULES.reversed, colours: 1 }, 1), choose).at(-1);
  expect(result).toEqual({ winner: "front", reason: "finished" });
});

test("the seed varies the play", () => {
  const view = viewOf(steady(RULES.classic, 1, 10).at(-1), "front");
  const moves = seeds(10).map((seed) => JSON.stringify(chooseMove(view, "easy", seed)));
  expect(new Set(moves).size).toBeGreaterThan(1);
});

test("a purposeful opponent's stops give away their busy wheels, and aimless turns earn no trust", () => {
  const trustIn = (game) => guessOtherFace(viewOf(game, "front"), seeded(0));
  let right = 0;
  for (const seed of seeds(10)) {
    const game = steady(RULES.classic, seed, 30).at(-1);
    const truth = pack(game.faces.back, game.rotation);
    const { guesses, trust } = trustIn(game);
    expect(trust).toBeGreaterThan(0.9);
    for (const { face, share } of guesses) {
      if ([1, 2, 4].every((w) => phaseOf(face, w) === phaseOf(truth, w))) right += share;
    }
  }
  expect(right).toBeGreaterThan(8);

  const aimless = ({ bars, turns }) => ({ wheel: bars[2] ? 1 : 2, notches: turns.length });
  const choose = (view) => (view.seat === "front" ? chooseMove(view, "normal", 0) : aimless(view));
  expect(trustIn(playOut(seededGame(RULES.manual, 0), choose, 30).at(-1)).trust).toBeLessThan(0.1);
});

test("a packed face turns exactly as the engine's does", () => {
  for (const positions of seeds(20).map((seed) => roughGame(seed))) {
    const face = pack(positions[0].faces.back, positions[0].rotation);
    for (const { turns, faces, rotation } of positions.slice(1)) {
      const { move, notches } = turns.at(-1);
      turn(face, move.wheel, notches);
      expect(face.join()).toBe(pack(faces.back, rotation).join());
    }
  }
});

test("a full set of counters on wheel 5 is called spoiled just when no turns can save it", () => {
  const canFinish = (face) =>
    [1, -1].some((way) => {
      const next = face.slice();
      const pockets = () => next.slice(12, 17).join();
      for (const start = pockets(); pockets() === start; ) turn(next, 5, way);
      return fateOf(next) ? fateOf(next) > 0 : canFinish(next);
    });
  const orders = (names) =>
    names.length < 2
      ? [names]
      : names.flatMap((n, i) => orders(names.toSpliced(i, 1)).map((o) => [n, ...o]));
  for (const order of [
    ...orders(["R1", "R2", "R3", "Y1", "Y2"]),
    ...orders(["R1", "R2", "R3", "R4", "-"]),
  ]) {
    const { faces, rotation } = laidOut({ 5: order.join(" ") });
    const face = pack(faces.front, rotation);
    expect(isSpoiled(face), order.join()).toBe(!canFinish(face));
  }
});

test.each([
  ["R2 R3 R4", false],
  ["R2 R3 - R4", true],
  ["R3 R2 R4", true],
])("with red 1 still to come, is %s spoiled? %s", (wheel5, spoiled) => {
  const { faces, rotation } = laidOut({ 4: "R1", 5: wheel5 });
  expect(isSpoiled(pack(faces.front, rotation))).toBe(spoiled);
});

test("beginner beats an aimless player, and lets a novice win most games but not all", () => {
  const resultsOf = (rival, count) =>
    seeds(count).map((seed) => {
      const choose = (view) =>
        view.seat === "front" ? rival(view, seed) : chooseMove(view, "beginner", seed);
      return playOut(seededGame(RULES.quick, seed), choose).at(-1).result;
    });
  expect(resultsOf(random, 3).map(({ winner }) => winner)).toEqual(["back", "back", "back"]);
  const losses = resultsOf(novice, 10).filter(({ winner }) => winner === "back");
  expect(losses.length).toBeLessThan(5);
  expect(losses.length).toBeGreaterThan(0);
  expect(losses.filter(({ reason }) => reason === "out-of-order").length).toBeLessThan(2);
});
