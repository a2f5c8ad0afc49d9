// Ways in which other games have lost a notice, or a game to its clock.
import { expect, onTestFinished, test } from "vitest";
import { customId } from "../../src/discord/controls.ts";
import { RULES } from "../../src/game/rules.ts";
import { matchKey, readMatch } from "../../src/match/kinds/matches.ts";
import { CLOCKS } from "../../src/match/model/timer.ts";
import { readPlayer } from "../../src/player/kinds/players.ts";
import { rateLimited } from "../../src/playground/stand-in/stand-in.ts";
import { get } from "../../src/store/database.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import {
  dmBoard,
  dmBoards,
  gameIdOf,
  green,
  isDmTo,
  matchOf,
  playMoves,
  startGame,
} from "../support/playing.ts";
import { createWorld } from "../support/world.ts";
import { redeploy } from "./service.ts";

/** Legal in turn for ever, and too short to drop anything into a tray. */
const MOVES = ["1+1", "2+1", "3+1", "4+1"];

function play({ id, front, back }, n) {
  return (n % 2 === 0 ? front : back).run("downfall turn", { move: MOVES[n % 4], game: id });
}

const noticesOf = (user) => user.notifications.filter(({ channelId }) => channelId === user.dm.id);

test("a DM that gets 429 with no time to wait is kept, tried less and less often, and delivered", async () => {
  const world = await createWorld();
  const { discord, clock, two } = world;
  const game = await startGame(world);
  const tries = [];
  discord.intercept = (call, proceed) =>
    isDmTo(two, call) && tries.push(clock.now()) < 5 ? rateLimited() : proceed();
  await play(game, 0);
  expect(noticesOf(two)).toEqual([]);
  await world.pass(HOUR);

  const waits = tries.slice(1).map((time, n) => time - tries[n]);
  expect(waits).toHaveLength(4);
  for (const [n, wait] of waits.entries()) expect(wait).toBeGreaterThan(1.5 * (waits[n - 1] ?? 0));
  expect(noticesOf(two)).toEqual([dmBoard(two, game.id)]);
});

test.each([
  ["at the start", 0],
  ["in mid-game", 2],
])("closed DMs %s hang no game, and the player gets the board and why", async (_, moves) => {
  const world = await createWorld();
  const { one, two } = world;
  if (moves === 0) one.closeDms();
  const game = await startGame(world);
  if (moves > 0) {
    await play(game, 0);
    one.closeDms();
    await play(game, 1);
  }
  const asked = await one.run("downfall board");
  expect(asked.message.content).toContain("**Your move**");
  expect(asked.message.content).not.toContain(en.board.trouble.closed);
  expect(one.notifications.at(-1).content).toContain(en.mention.howToPlay);
  expect([asked.ephemeral, asked.message.attachments.length]).toEqual([true, 1]);
  expect(one.notifications.at(-1).content).toContain("it is your move");
  await play(game, moves);
  expect(dmBoard(two, game.id).content).toContain("**Your move**");
});

test("notices that all fail are recorded, and the game list says so and whose turn it is", async () => {
  const world = await createWorld();
  const { discord, two } = world;
  const game = await startGame(world);
  discord.intercept = (call, proceed) =>
    call.path.includes(two.dm.id) ? new Response("", { status: 503 }) : proceed();
  await play(game, 0);
  await world.pass(MINUTE);

  expect((await readMatch(world.table, game.id)).ledger.lastError.cause).toContain("status 503");
  expect(world.logs).toContainEqual(expect.stringContaining(game.id));
  const { content } = (await two.run("downfall games")).message;
  expect(content).toContain("Your move against **One**");
  expect(content).toContain(en.board.trouble.failing);
});

test("a game keeps its rules and its notices when a newer version is deployed", async () => {
  const world = await createWorld();
  const { one, two } = world;
  const { id } = await startGame(world);
  const preview = customId("preview", await matchOf(world, id), "1+1");
  const { message: old } = await one.forge(dmBoard(one, id), preview);
  const { quick } = RULES;
  onTestFinished(() => void Object.assign(RULES, { quick }));
  Object.assign(RULES, { quick: { ...quick, turnLimit: 1 } });
  await redeploy(world);

  await one.press(old, green);
  const record = { rules: quick, moves: ["1+1"] };
  expect(await matchOf(world, id)).toMatchObject({ record, ending: null });
  expect(noticesOf(two).map(({ content }) => content)).toEqual([
    expect.stringContaining("**Your move**"),
  ]);
});

test("each quick turn in three games gives one notice that names its game, and no reminder", async () => {
  const world = await createWorld();
  const { one, two } = world;
  for (const user of [one, two]) await user.run("downfall settings", { animation: false });
  const games = [];
  while (games.length < 3) games.push(await startGame(world, { clock: 1 }));
  const start = world.clock.now();
  for (let n = 0; n < 10; n++) {
    for (const game of games) {
      const before = [one, two].map((user) => noticesOf(user).length);
      await play(game, n);
      const news = [one, two].map((user, seat) => noticesOf(user).slice(before[seat]));
      expect(news[n % 2]).toEqual([]);
      expect(news[1 - (n % 2)].map(({ content }) => content)).toEqual([
        expect.stringContaining(`game \`${game.id}\``),
      ]);
    }
    await world.pass(2 * MINUTE);
  }
  // The reminder of every turn but the last has come due by now.
  const sent = [one, two].map(noticesOf);
  await world.pass(start + 65 * MINUTE - world.clock.now());
  expect([one, two].map(noticesOf)).toEqual(sent);
});

test("an ignored notice is followed by a reminder with the board and the deadline", async () => {
  const world = await createWorld();
  const { id } = await startGame(world, { clock: 72 });
  const deadline = (await matchOf(world, id)).startedAt + 72 * HOUR;
  await world.pass(60 * HOUR);

  const [, reminder, ...more] = noticesOf(world.one);
  expect(reminder.content).toContain("Still your move");
  expect(reminder.content).toContain(`<t:${Math.floor(deadline / SECOND)}:R>`);
  expect(reminder.attachments).toHaveLength(1);
  expect([dmBoards(world.one, id), more]).toEqual([[reminder], []]);
});

test("a game on the longest clock lasts to its deadline, and its record outlasts a timeout", async () => {
  const world = await createWorld();
  const clock = Math.max(...CLOCKS);
  const game = await startGame(world, { clock });
  await play(game, 0);
  await world.pass(clock * HOUR - MINUTE);
  await world.sweep();
  await play(game, 1);
  await world.pass(clock * HOUR + 400 * DAY);
  await world.sweep();

  const { message } = await world.one.run("downfall replay", { game: game.id });
  const record = JSON.parse(Buffer.from(message.attachments.at(-1).bytes));
  expect(record).toMatchObject({ moves: MOVES.slice(0, 2), ending: { reason: "timeout" } });
  expect(await get(world.table, matchKey(game.id))).not.toHaveProperty("dueAt");
});

test("a game whose deadline passes ends by itself, once, and both players are told", async () => {
  const world = await createWorld();
  const { one, two } = world;
  const game = await startGame(world, { clock: 1 });
  await play(game, 0);
  await play(game, 1);
  await world.pass(HOUR + MINUTE);
  const ended = await matchOf(world, game.id);
  expect(ended.ending).toMatchObject({ reason: "timeout", winner: "back" });

  await world.pass(DAY);
  await Promise.all([world.sweep(), world.sweep()]);
  expect(await matchOf(world, game.id)).toEqual(ended);
  for (const user of [one, two]) {
    const told = noticesOf(user).filter(({ content }) => content.includes("ran out of time"));
    expect(told.map(gameIdOf)).toEqual([game.id]);
  }
  expect((await readPlayer(world.table, two.id)).tally).toEqual({ wins: 1, losses: 0, draws: 0 });
});

test("a rotated token is read at the first refusal, and delays no notice", async () => {
  const world = await createWorld();
  const game = await startGame(world);
  world.discord.rotateToken();
  world.token = world.discord.botToken;
  await playMoves(world, game, 1);
  expect(dmBoard(world.two, game.id).content).toContain("Your move");
});
