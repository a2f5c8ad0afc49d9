// What a review says of simulated games, checked against the engine.
import { expect, test } from "vitest";
import { otherSeat, SEATS, WHEELS } from "../../src/game/frame.ts";
import { rewind } from "../../src/game/record.ts";
import { RULES } from "../../src/game/rules.ts";
import { preview } from "../../src/game/view.ts";
import { chooseMove } from "../../src/strategy/computer.ts";
import { hasSpoiled, leadOf, lostRaceOf, positionAfter } from "../../src/strategy/race.ts";
import { pick, seeded } from "../../src/strategy/random.ts";
import { reviewOf } from "../../src/strategy/review.ts";
import { isSafe, stopsFor } from "../../src/strategy/stops.ts";
import { storyOf } from "../../src/strategy/story.ts";
import { playOut, seededGame, seeds } from "../game/games.ts";

/** Games in which the front picks at random among the first of `wishes` that any stop meets. */
function gamesOf(count, ...wishes) {
  return seeds(count).map((seed) => {
    const random = seeded(seed, 3);
    const choose = (view) => {
      if (view.seat === "back") return chooseMove(view, "easy", seed);
      const stops = stopsFor(view);
      const wanted = wishes.map((wish) => stops.filter(wish)).find(({ length }) => length > 0);
      return pick(wanted ?? stops, random).move;
    };
    return playOut(seededGame(seed % 4 ? RULES.quick : RULES.short, seed), choose).at(-1);
  });
}

const loses = ({ fate }) => fate === "out-of-order";
const drops = ({ falls }) => falls.length > 0;
const rashGames = gamesOf(80, loses, drops);
const carefulGames = gamesOf(80, (stop) => isSafe(stop) && drops(stop), isSafe);

test("whoever plays a losing turn is told so, or of the earlier turn that doomed them", () => {
  const thrown = rashGames.filter(
    ({ result, turns }) => result.reason === "out-of-order" && turns.at(-1).seat === "front",
  );
  const own = thrown.filter(({ result }) => result.winner === "back");
  expect(own.length).toBeGreaterThan(20);
  for (const game of own) {
    const { move, fault, better } = reviewOf(game, "front");
    expect(loses(better.stop)).toBe(false);
    if (!hasSpoiled(game.turns.at(-1).before, "front")) {
      expect([move, fault.kind]).toEqual([game.turns.length, "lost"]);
    }
  }
});

test("the reason given for a slow turn is true of it, and not of the better one", () => {
  const reviews = carefulGames.flatMap((game) => reviewOf(game, "front") ?? []);
  for (const { view, played, better, fault } of reviews) {
    const gapAfter = ({ move }) => {
      const { wheels, tray } = preview(view, move).face;
      const rows = [...WHEELS.map((wheel) => wheels[wheel]), tray];
      const rowOf = ({ number }) => rows.findIndex((row) => row.some((c) => c?.number === number));
      return rowOf(fault.early) - rowOf(fault.due);
    };
    if (fault.kind === "fewer-falls") {
      expect(played.falls.length).toBeLessThan(better.stop.falls.length);
    } else if (fault.kind === "nothing-waits") {
      expect([!!played.waits, !!better.stop.waits]).toEqual([false, true]);
    } else if (fault.kind === "overtook") {
      expect([gapAfter(played) > 0, gapAfter(better.stop) > 0]).toEqual([true, false]);
    } else if (fault.kind === "drew-level") {
      expect([gapAfter(played), gapAfter(better.stop) < 0]).toEqual([0, true]);
    }
  }
  expect(reviews.map(({ fault }) => fault.kind)).toEqual(
    expect.arrayContaining(["fewer-falls", "nothing-waits", "overtook"]),
  );
});

const races = carefulGames.filter(
  (game) => game.result.reason === "finished" && !SEATS.some((seat) => hasSpoiled(game, seat)),
);

test("the loser of a race is told how close it was, and of moves that lost ground", () => {
  const won = races.filter(({ result }) => result.winner);
  expect(won.length).toBeGreaterThan(30);
  for (const game of won) {
    const loser = otherSeat(game.result.winner);
    const { countersLeft, fallsLeft, worst } = lostRaceOf(game, loser);
    const leadAfter = (moves) => leadOf(positionAfter(game, moves), loser);
    expect(countersLeft).toBe(game.rules.perColour - game.faces[loser].tray.length);
    expect(fallsLeft).toBeGreaterThanOrEqual(countersLeft);
    expect(worst.theirs).toBeGreaterThan(worst.own);
    expect(leadAfter(worst.last) - leadAfter(worst.first - 1)).toBe(worst.own - worst.theirs);
    expect(lostRaceOf(game, game.result.winner)).toBeUndefined();
  }
});

test("a move is said to have decided a game only if the loser could win before it, and not after", () => {
  for (const game of races) expect(storyOf(game).decisive).toBeUndefined();
  const decided = [...rashGames, ...carefulGames].filter((game) => storyOf(game).decisive);
  expect(decided.length).toBeGreaterThan(20);
  for (const game of decided) {
    const { move } = storyOf(game).decisive;
    const isDoomed = (moves) => hasSpoiled(rewind(game, moves), otherSeat(game.result.winner));
    expect([isDoomed(move - 1), isDoomed(move)]).toEqual([false, true]);
  }
});
