// Whatever the release that wrote format 1 was in the middle of, this one finishes.
import { expect, test } from "vitest";
import { buttonsOf } from "../../src/playground/stand-in/stand-in.ts";
import { readVersus } from "../../src/ranking/kinds.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import {
  dmBoard,
  dmBoards,
  gameIdOf,
  green,
  matchOf,
  playMoves,
  resign,
} from "../support/playing.ts";
import { everything } from "../support/world.ts";
import { expectMyData, expectSequel, momentsOf } from "./moments.ts";

const { names, worldAt, importedAt, inFolderAt } = momentsOf(1);

const said = ({ notifications }) => notifications.map(({ content }) => content);
const saying = (...texts) => texts.map((text) => expect.stringContaining(text));
const cardOf = (user, id) => user.sees().find((one) => !one.onlyFor && gameIdOf(one) === id);
const named = (name) => (button) => button.custom_id.startsWith(`${name}:`);
const movesOf = async (world, id) => (await matchOf(world, id)).record.moves;
const endingOf = async (world, id) => (await matchOf(world, id)).ending;
const deadlineOn = ({ content }) => SECOND * Number(/time runs out <t:(\d+):R>/.exec(content)[1]);

test.each(names)("the export of %s is imported whole, and comes to the same end", async (name) => {
  await expectSequel(await importedAt(name));
});

test("a data folder opens, and the game in it is reminded of and played out", async () => {
  const world = await inFolderAt("draw-offer");
  await world.pass(60 * HOUR);
  expect(said(world.one)).toEqual(saying("Still your move"));
  await expectSequel(world);
});

test.each(["unwoken", "debt"])("a board that was owed is sent, once: %s", async (name) => {
  const world = await worldAt(name);
  await world.pass(2 * MINUTE);
  expect(world.two.notifications).toEqual([dmBoard(world.two, world.games.live)]);
  expect([said(world.one), said(world.two)]).toEqual([[], saying("Your move")]);
  await expectSequel(world);
});

test("a move that is delivered again after the upgrade is played once", async () => {
  const world = await worldAt("unwoken");
  const before = await movesOf(world, world.games.live);
  expect(world.again.id).toBe(world.last.id);
  const { message } = await world.discord.send(world.again);
  expect(message.content).toMatch(/^Waiting for .*\nYou turned/);
  expect(await movesOf(world, world.games.live)).toEqual(before);
});

test("a dead worker's lease is waited out, and the board that it sent is not sent again", async () => {
  const world = await worldAt("lease");
  const { two, discord, games } = world;
  expect(dmBoards(two, games.live)).toHaveLength(2);
  await world.sweep();
  expect(discord.calls).toEqual([]);
  await world.pass(MINUTE);
  expect([dmBoard(two, games.live).content, ...said(two)]).toEqual(saying("Your move"));
  await expectSequel(world);
});

test("a reminder in flight arrives, once", async () => {
  const world = await worldAt("reminding");
  await world.pass(HOUR);
  expect(said(world.one)).toEqual(saying("Still your move"));
  await expectSequel(world);
});

test("a deadline falls when the old board said, with no second reminder", async () => {
  const world = await worldAt("reminded");
  const { one, clock, games } = world;
  await world.pass(deadlineOn(dmBoard(one, games.live)) - clock.now() - MINUTE);
  expect([await endingOf(world, games.live), said(one)]).toEqual([null, []]);
  await world.pass(2 * MINUTE);
  expect(await endingOf(world, games.live)).toMatchObject({ reason: "timeout", winner: "back" });
});

test("an absence holds its clock to its end, and the opponent is not told again", async () => {
  const world = await worldAt("absence");
  await world.pass(3 * DAY - HOUR);
  expect([said(world.one), said(world.two)]).toEqual([[], []]);
  await world.pass(2 * HOUR);
  expect(said(world.one)).toEqual(saying("Still your move"));
  await expectSequel(world);
});

test("a draw offer is accepted by its old button", async () => {
  const world = await worldAt("draw-offer");
  const { one, two, games } = world;
  await two.press(dmBoard(two, games.live), named("accept-draw"));
  expect(await endingOf(world, games.live)).toMatchObject({ reason: "agreed", aborted: false });
  expect(said(one)).toEqual(saying("A draw"));
  expect(cardOf(one, games.live).attachments).toHaveLength(1);
});

test("a mention in place of a DM still opens the board, and goes once it is answered", async () => {
  const world = await worldAt("closed-dms");
  const { two, discord } = world;
  const mention = two.sees().find(({ content }) => content.includes("it is your move"));
  expect((await two.press(mention, named("board"))).message.content).toContain("Your move");
  await expectSequel(world);
  expect(discord.message(mention.id)).toBeUndefined();
});

test("a game where the bot is absent is played out by its old menu, and never posts there", async () => {
  const world = await worldAt("group");
  const { one, discord, games, group, sequel } = world;
  const [[, move]] = sequel.moves.splice(0, 1);
  const { message } = await one.forge(
    dmBoard(one, games.live),
    dmBoard(one, games.live).components[0].components[0].custom_id,
    [move],
  );
  await one.press(message, green);
  await expectSequel(world);
  expect(discord.calls.filter(({ path }) => path.includes(group.id))).toEqual([]);
});

test("a result that reached one player reaches the other, at the ratings that were frozen", async () => {
  const world = await worldAt("half-counted");
  await expectSequel(world);
  const versus = await readVersus(world.table, world.two.id, world.one.id);
  expect(versus).toEqual({ wins: 1, losses: 0, draws: 0 });
});

test("an erasure that was under way leaves no trace", async () => {
  const world = await worldAt("erasure");
  const { one, three, games } = world;
  await expectSequel(world);
  expect(dmBoard(three, games.resigned).content).toContain("A former player");
  await world.pass(25 * HOUR);
  const stored = JSON.stringify(await everything(world));
  for (const trace of [one.id, one.dm.id, "One", games.solo]) expect(stored).not.toContain(trace);
  expect(await world.cloud.nextDue()).toBeUndefined();
});

test("a departed player stays departed, and is not taken for the computer", async () => {
  const { two, games } = await worldAt("departed");
  const board = dmBoard(two, games.over);
  const { message } = await two.press(board, named("replay"));
  expect(message.content).toContain("A former player");
  const { version } = /:(?<version>\d+):/.exec(buttonsOf(board)[0].custom_id).groups;
  const asked = await two.forge(board, `rematch:${games.over}:${version}:`);
  expect(asked.message.content).toContain(en.refusals["no-rematch"]);
});

test("open challenges are accepted on their terms, and a closed one is cleared away", async () => {
  const world = await worldAt("challenges");
  const { one, two, three, games } = world;
  expect(world.again.id).toBe(world.last.id);
  expect(gameIdOf((await world.discord.send(world.again)).message)).toBe(games.open);

  await one.press(cardOf(one, games.invited), green);
  expect(dmBoards(one, games.invited)).toEqual([]);
  await two.press(cardOf(two, games.invited), green);
  const board = dmBoard(two, games.invited);
  expect(board.content).toContain("Your move");
  expect(deadlineOn(board) - world.clock.now()).toBeCloseTo(12 * HOUR, -4);
  await resign(three, games.invited);

  await two.press(cardOf(two, games.open), green);
  await playMoves(world, { id: games.open, front: one, back: two }, 2);
  await resign(two, games.open);
  expect(await endingOf(world, games.open)).toMatchObject({ winner: "front", aborted: false });
  await world.pass(25 * HOUR);
  expect(await matchOf(world, games.declined)).toBeUndefined();
});

test("a rematch that was offered is accepted, with seats swapped and the score kept", async () => {
  const { one, two, games } = await worldAt("rematch-offer");
  const id = gameIdOf((await two.press(dmBoard(two, games.over), named("rematch"))).message);
  expect(id).not.toBe(games.over);
  expect(dmBoard(two, id).content).toMatch(/Your move.*score 0–1/s);
  expect(dmBoard(one, id).content).toContain("score 1–0");
});

test("a rematch under way is found from the game before it, and keeps its score", async () => {
  const world = await worldAt("rematch");
  const { one, games } = world;
  const { message } = await one.press(dmBoard(one, games.over), named("rematch"));
  expect([gameIdOf(message), message.content]).toEqual([games.live, ...saying("score 1–0")]);
  await expectSequel(world);
});

test("a game against the computer is played to its end, with no clock and no DM", async () => {
  const world = await worldAt("solo");
  const { one, games } = world;
  await world.pass(20 * DAY);
  await playMoves(world, { id: games.solo, front: one, back: one });
  expect(await endingOf(world, games.solo)).toMatchObject({ aborted: false });
  expect(one.sees(one.dm)).toEqual([]);
  await expectSequel(world);
});

test("finished games owe nothing, and each is still told and ranked", async () => {
  const world = await worldAt("finished");
  const { one, discord, games } = world;
  await world.pass(40 * DAY);
  expect(discord.calls).toEqual([]);
  for (const [name, game] of Object.entries(games)) {
    const { attachments } = (await one.run("downfall replay", { game })).message;
    const record = JSON.parse(Buffer.from(attachments.at(-1).bytes));
    expect(record, name).toMatchObject(world.myData.one.games.find(({ id }) => id === game));
  }
  const { content } = (await one.run("downfall leaderboard")).message;
  for (const { rating } of Object.values(world.sequel.standings))
    expect(content).toContain(String(rating));
});

test.each(["challenges", "departed", "finished", "rematch", "solo"])(
  "my-data still says all that it said: %s",
  async (name) => expectMyData(await worldAt(name)),
);
