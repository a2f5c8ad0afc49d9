// With `preview:false`, a stop that is picked is played at once.
import { expect, test } from "vitest";
import { LESSONS, startOf } from "../../src/coach/model/lessons.ts";
import { readPlayer } from "../../src/player/kinds/players.ts";
import { menusOf } from "../../src/playground/stand-in/controls.ts";
import { en } from "../../src/words/en.ts";
import { momentsOf } from "../compatibility/moments.ts";
import { recordOf } from "../game/games.ts";
import { loseAnswers, savesMatch } from "../support/faults.ts";
import { jumpTo } from "../support/jump.ts";
import { labels, matchOf, startGame } from "../support/playing.ts";
import { dayOn, openPuzzle, solutionOn } from "../support/puzzling.ts";
import { createWorld } from "../support/world.ts";

async function hastyWorld() {
  const world = await createWorld();
  for (const user of [world.one, world.two])
    await user.run("downfall settings", { preview: false, animation: false });
  return world;
}

async function hastyGame(options) {
  const world = await hastyWorld();
  const game = await startGame(world, options);
  const moves = async () => (await matchOf(world, game.id)).record.moves;
  const boardOf = async (user) => (await user.run("downfall board")).message;
  return { ...world, world, game, moves, boardOf };
}

test("a pick plays its stop, and a second one says so and plays nothing", async () => {
  const { one, moves, boardOf } = await hastyGame();
  const [board, twin] = [await boardOf(one), await boardOf(one)];
  const [{ placeholder, options }] = menusOf(board);
  const [{ value }] = options;
  expect(placeholder).toBe(en.board.playStop);
  expect((await one.pick(board, value)).message.content).toMatch(/^Waiting for/);
  expect((await one.pick(twin, value)).message.content).toContain(en.refusals["played-already"]);
  expect(await moves()).toEqual([value]);
});

test("a pick whose write looked lost is played once, and is not called outdated", async () => {
  const { world, one, moves, boardOf } = await hastyGame();
  const board = await boardOf(one);
  loseAnswers(world.botTable, savesMatch, 1);
  expect((await one.pick(board, () => true)).message.content).toMatch(/^Waiting for/);
  expect(await moves()).toHaveLength(1);
});

test("a turn that is made notch by notch is still looked at first", async () => {
  const { one, moves, boardOf } = await hastyGame();
  const { message: wheel } = await one.press(await boardOf(one), "Wheel 2");
  expect(labels((await one.press(wheel, /↻/)).message)).toContain("Play it");
  expect(await moves()).toEqual([]);
});

test("so is a stop that costs a turn, or loses", async () => {
  const { world, game, one, two, moves, boardOf } = await hastyGame({ mode: "manual" });
  await one.run("downfall turn", { move: "2+1" });
  expect((await two.pick(await boardOf(two), /⚠️/)).message.content).toContain(en.preview.penalty);
  expect(await moves()).toHaveLength(1);

  const record = recordOf(startOf(LESSONS.find(({ name }) => name === "lose")));
  await jumpTo(world, game, record);
  expect((await one.pick(await boardOf(one), /⚠️/)).message.content).toContain(en.preview.loses);
  expect(await moves()).toEqual(record.moves);
});

test("a puzzle and a lesson are played in the same way", async () => {
  const { one } = await hastyWorld();
  let board = await openPuzzle(one);
  for (const move of await solutionOn(dayOn(board))) board = (await one.pick(board, move)).message;
  expect(board.content).toContain("which is par");

  const { message: lesson } = await one.run("downfall tutorial");
  expect((await one.pick(lesson, /🔴1 →/)).message.content).toContain("✅");
});

test("a player who was stored before the setting has previews, until they turn them off", async () => {
  const { table, one } = await momentsOf(2).worldAt("puzzles");
  expect((await readPlayer(table, one.id)).settings.preview).toBe(true);
  const { message } = await one.run("downfall settings", { preview: false });
  expect(message.content).toContain(en.preview.setting({ on: false }));
  expect((await readPlayer(table, one.id)).settings.preview).toBe(false);
});
