import { expect, test } from "vitest";
import { spin } from "../../src/game/face.ts";
import { WHEELS } from "../../src/game/frame.ts";
import { barOn } from "../../src/game/game.ts";
import { writeMove } from "../../src/game/move.ts";
import { RULES } from "../../src/game/rules.ts";
import { preview, viewOf } from "../../src/game/view.ts";
import { dangerOf } from "../../src/strategy/danger.ts";
import { barOnOpponent, exceptionAt, hasException } from "../../src/strategy/last-wheel.ts";
import { menuStops } from "../../src/strategy/menu.ts";
import { asStop, isSafe, stopsFor } from "../../src/strategy/stops.ts";
import { after, laidOut, roughGame, seeds } from "../game/games.ts";
import { played } from "./positions.ts";

const positions = seeds(15)
  .flatMap((seed) => roughGame(seed))
  .filter(({ toMove }) => toMove);
const allViews = positions.map((game) => viewOf(game, game.toMove));
const views = allViews.filter((_, index) => index % 7 === 0);

test("a stop has a danger just when it has no fate and a turn of wheel 5 would then lose", () => {
  const judged = views.flatMap((view) =>
    stopsFor(view).map(({ move, danger }) => {
      const { face, rotation, fate } = preview(view, move);
      const losses = [72, -72]
        .map((notches) => spin(face, rotation, 5, notches))
        .filter((swept) => !fate && swept.fate === "out-of-order");
      return { told: danger?.early, landed: losses[0]?.face.tray.at(-1) };
    }),
  );
  expect(judged.filter(({ landed }) => landed).length).toBeGreaterThan(50);
  expect(judged.filter(({ told, landed }) => told !== landed)).toEqual([]);
});

test("the danger names the counter that is due when the early one lands", () => {
  const { faces, rotation } = laidOut({ 2: "R2", 5: "R3 R1" });
  expect(dangerOf(faces.front, rotation)).toEqual({
    early: { colour: "R", number: 3 },
    due: { colour: "R", number: 2 },
  });
});

test("where no stop is safe, no turn at all is", () => {
  const cornered = allViews.filter((view) => !stopsFor(view).some(isSafe));
  expect(cornered.length).toBeGreaterThan(3);
  for (const view of cornered) {
    const turns = WHEELS.filter((wheel) => !view.bars[wheel]).flatMap((wheel) =>
      seeds(72).flatMap((n) => [n + 1, -n - 1].map((notches) => ({ wheel, notches }))),
    );
    expect(turns.filter((move) => isSafe(asStop(view, move)))).toEqual([]);
  }
});

test("one notch is offered when only that takes an early counter away from above wheel 5", () => {
  const alone = laidOut({ 4: "R2" });
  const lone = viewOf({ ...alone, rotation: { ...alone.rotation, 4: 15 } }, "front");
  expect(
    stopsFor(lone)
      .filter(isSafe)
      .map(({ move }) => writeMove(move)),
  ).toEqual(["4+1"]);
});

test("a menu has at most ten stops that differ, a cure if there is one, and every wheel's biggest", () => {
  for (const view of views) {
    const stops = stopsFor(view);
    const menu = menuStops(view);
    const effects = menu.map(({ falls, waits }) =>
      JSON.stringify([
        falls.map((fall) => JSON.stringify([fall.counter, fall.opening])).sort(),
        waits,
      ]),
    );
    expect(menu.length).toBeLessThanOrEqual(10);
    expect(new Set(effects).size).toBe(menu.length);

    const isGood = (stop) => isSafe(stop) && !view.bars[stop.move.wheel];
    expect([menu.some(isGood), menu.some(isSafe)]).toEqual([
      stops.some(isGood),
      stops.some(isSafe),
    ]);
    const most = (some) => Math.max(...some.filter(isGood).map(({ falls }) => falls.length));
    expect(most(menu)).toBe(most(stops));
  }
});

test("a menu goes by wheel, way and notches, whatever its stops are worth", () => {
  const place = ({ move: { wheel, notches } }) =>
    1000 * wheel + (notches > 0 ? notches : 100 - notches);
  const ending = viewOf(laidOut({ 5: "R1 R2 R3" }, RULES.quick), "front");
  const fates = menuStops(ending).map(({ fate }) => fate);
  expect(fates).toEqual(expect.arrayContaining(["finished", "out-of-order"]));
  for (const view of [ending, ...views]) {
    const places = menuStops(view).map(place);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
  }
});

test("what will bar wheel 5 to an opponent without the exception is told from the view", () => {
  const told = positions.flatMap((game) =>
    [5, 2].flatMap((wheel) => {
      const view = viewOf(game, game.toMove);
      if (view.bars[wheel]) return [];
      const move = { wheel, notches: 1 };
      const next = after(game, move);
      if (next.toMove === view.seat || !next.toMove) return [];
      const bar = barOnOpponent(view, move);
      const isExcepted = hasException(viewOf(next, next.toMove));
      expect(barOn(next, next.toMove, 5)).toBe(isExcepted ? undefined : bar);
      return bar ?? [];
    }),
  );
  expect(new Set(told)).toEqual(new Set(["wheel-locked", "penalty", "repeat-limit"]));
});

test("where a locked wheel turns at a price, the opponent is not told which it was", () => {
  const seen = (rules, places) => {
    const game = played(laidOut(places, rules), "1+1", "5+1", "5-1");
    return ["front", "back"].map((seat) => exceptionAt(viewOf(game, seat), 2));
  };
  expect(seen(RULES.classic, { 5: "R1" })).toEqual(["used", "used"]);
  expect(seen(RULES.manual, { 5: "R1" })).toEqual(["used", "perhaps"]);
  expect(seen(RULES.manual, { 4: "R1" })).toEqual([undefined, "perhaps"]);
});
