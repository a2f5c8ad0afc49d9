import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { readActivity } from "../../src/activity/actions.ts";
import { startOfWeek, weekAt } from "../../src/activity/model.ts";
import { activityScreen } from "../../src/activity/screens.ts";
import { drawChart } from "../../src/picture/chart.ts";
import { DAY, HOUR, WEEK } from "../../src/system/time.ts";
import { wordsIn } from "../../src/words/languages.ts";
import { anyCall, loseAnswers, recordCalls } from "../support/faults.ts";
import { playMoves, resign, startGame } from "../support/playing.ts";
import { solveToday } from "../support/puzzling.ts";
import { createWorld, everything } from "../support/world.ts";

const QUIET = { players: 0, cameBack: 0, games: 0, lostOnTime: 0, puzzles: 0 };

/** A world early on a Monday. */
async function newWeek() {
  const world = await createWorld();
  world.clock.advance(startOfWeek(weekAt(world.clock.now()) + 1) + HOUR - world.clock.now());
  return world;
}

/** With no place, the whole bot's. */
async function weeksOf({ table, clock }, place) {
  const asker = { table, isOperator: true, manages: place?.guildId, act: { at: clock.now() } };
  return (await readActivity(asker)).weeks.map(({ start, ...figures }) => figures);
}

async function finishGame(world, options) {
  const game = await startGame(world, options);
  await playMoves(world, game, 2);
  await resign(game.front, game.id, game.place);
  return game;
}

async function deleteData(user) {
  const { message } = await user.run("downfall my-data");
  const { message: question } = await user.press(message, "Delete my data");
  await user.press(question, (button) => button.style === 4);
}

describe("the figures", () => {
  test("count a server's weeks, and the whole bot's count each player once", async () => {
    const world = await newWeek();
    const { one, two, three, server, discord, manager } = world;
    const other = discord.addServer();
    await finishGame(world);
    await world.pass(WEEK);
    await finishGame(world, { back: three });
    await playMoves(world, await startGame(world, { back: three, clock: 1 }), 2);
    await world.pass(DAY);
    await finishGame(world, { place: other });
    await solveToday(one, server);
    await solveToday(manager, manager.dm);

    const before = [...Array(6).fill(QUIET), { ...QUIET, players: 2, games: 1 }];
    expect(await weeksOf(world, server)).toEqual([
      ...before,
      { players: 2, cameBack: 1, games: 2, lostOnTime: 1, puzzles: 1 },
    ]);
    expect(await weeksOf(world)).toEqual([
      ...before,
      { players: 4, cameBack: 2, games: 3, lostOnTime: 1, puzzles: 2 },
    ]);

    const calls = recordCalls(world.botTable);
    const { message } = await manager.run("downfall-admin stats", {}, server);
    const [{ description }] = message.attachments;
    expect(message.onlyFor).toBe(manager.id);
    for (const text of [message.content, description]) {
      expect(text).toContain("Players: 0 · 0 · 0 · 0 · 0 · 0 · 2 · 2");
      expect(text).toContain("Lost on time, in %: – · – · – · – · – · – · 0 · 50");
      expect(text).not.toMatch(
        RegExp([one, two, three].flatMap((it) => [it.id, it.name]).join("|")),
      );
    }
    expect(calls.map(({ name }) => name)).not.toContain("Scan");
  });

  test("count a long game's players in the weeks that they moved, and not for running out of time", async () => {
    const world = await newWeek();
    await world.pass(5 * DAY);
    const game = await startGame(world, { clock: 168 });
    await playMoves(world, game, 2);
    expect((await weeksOf(world, world.server)).at(-1)).toEqual({ ...QUIET, players: 2 });
    await world.pass(3 * DAY);
    await playMoves(world, game, 1);
    await world.pass(8 * DAY);
    expect((await weeksOf(world, world.server)).slice(-3)).toEqual([
      { ...QUIET, players: 2 },
      { ...QUIET, players: 1, cameBack: 1 },
      { ...QUIET, games: 1, lostOnTime: 1 },
    ]);
  });

  test("count the players of games that are still being played", async () => {
    const world = await newWeek();
    const { three, server, discord } = world;
    await world.pass(5 * DAY);
    const game = await startGame(world, { clock: 168 });
    await playMoves(world, game, 2);
    await world.pass(3 * DAY);
    await playMoves(world, game, 2);
    await three.run("downfall solo");
    await three.run("downfall turn", { move: "1+1" });
    const thisWeekIn = async (place) => (await weeksOf(world, place)).at(-1);
    expect(await thisWeekIn(server)).toEqual({ ...QUIET, players: 2, cameBack: 2 });
    expect(await thisWeekIn()).toEqual({ ...QUIET, players: 3, cameBack: 2 });
    expect(await thisWeekIn(discord.addServer())).toEqual(QUIET);
  });

  test("count a game once, though its duty is done again", async () => {
    const world = await newWeek();
    const game = await startGame(world);
    await playMoves(world, game, 2);
    for (const name of ["played", "finished"]) {
      loseAnswers(world.botTable, ({ input }) => input.Item?.sk.startsWith(name), 1);
    }
    await resign(world.one, game.id);
    await world.pass(HOUR);
    expect(world.failures.splice(0).length).toBeGreaterThan(0);
    expect((await weeksOf(world)).at(-1)).toEqual({ ...QUIET, players: 2, games: 1 });
  });

  test("cost a turn no call, even a player's first of the week", async () => {
    const world = await newWeek();
    const game = await startGame(world, { clock: 168 });
    await playMoves(world, game, 1);
    await world.pass(WEEK - HOUR / 2);
    const calls = recordCalls(world.botTable, anyCall);
    await playMoves(world, game, 2);
    expect(calls.length).toBeGreaterThan(0);
    expect(JSON.stringify(calls)).not.toMatch(/(played|finished)#/);
  });

  test("keep nine weeks of a player, so that the oldest shown knows who came back", async () => {
    const world = await newWeek();
    for (let week = 0; week < 10; week++) {
      await world.pass(WEEK);
      await solveToday(world.one, world.server);
    }
    const busy = { ...QUIET, players: 1, cameBack: 1, puzzles: 1 };
    expect(await weeksOf(world, world.server)).toEqual(Array(8).fill(busy));
    expect((await everything(world)).filter(({ sk }) => sk.startsWith("solved"))).toHaveLength(9);
  });

  test("are in a player's data, and go with it", async () => {
    const world = await newWeek();
    const { one, two, server } = world;
    await finishGame(world);
    await solveToday(one, one.dm);
    const { message } = await one.run("downfall my-data");
    const today = new Date(world.clock.now()).toISOString().slice(0, 10);
    expect(JSON.parse(Buffer.from(message.attachments[0].bytes)).activity).toEqual({
      played: [{ week: today, server: server.guildId }],
      solved: [{ date: today, server: null, overPar: 0 }],
    });

    await deleteData(one);
    await world.pass(HOUR);
    expect((await weeksOf(world)).at(-1)).toEqual({ ...QUIET, players: 1, games: 1 });
    await deleteData(two);
    await world.pass(2 * DAY);
    expect((await weeksOf(world)).at(-1)).toEqual(QUIET);
  });
});

test("a member is refused, and an operator who manages no server gets the whole bot", async () => {
  const { one, operator, manager } = await createWorld();
  const seenBy = async (user, place) => (await user.run("downfall-admin stats", {}, place)).message;
  const { refusals, activity } = wordsIn("en");
  expect((await seenBy(one, one.dm)).content).toContain(refusals["not-admin"]);
  expect((await seenBy(manager, manager.dm)).content).toContain(refusals["not-admin"]);
  expect((await seenBy(operator, operator.dm)).content).toContain(activity.everywhere);
});

describe("the chart", () => {
  test("draws each bar and its part to its row's scale", () => {
    const bars = [
      [40, 10],
      [20, 20],
      [0, 0],
    ];
    const png = drawChart([1, 8, 15], [{ colours: ["yellow", "red"], bars }]);
    const { width, height, data } = PNG.sync.read(Buffer.from(png));
    const heightOf = (colour, x) =>
      Array.from({ length: height }, (_, y) => 4 * (y * width + x)).filter(
        (at) => data.toString("hex", at, at + 3) === colour,
      ).length;
    const heights = [108, 300, 492].map((x) => [heightOf("ffcd1c", x), heightOf("bd1230", x)]);
    expect(heights).toEqual([
      [75, 25],
      [0, 50],
      [0, 0],
    ]);
  });

  test.each(["en", "fr"])("has alt text that fits, in %s, for a million players", (code) => {
    const week = {
      start: 0,
      players: 1e6,
      cameBack: 1e6,
      games: 1e6,
      lostOnTime: 1e6,
      puzzles: 1e6,
    };
    const { files } = activityScreen(wordsIn(code), { weeks: Array(8).fill(week) });
    expect(files[0].description.length).toBeLessThanOrEqual(1024);
  });
});
