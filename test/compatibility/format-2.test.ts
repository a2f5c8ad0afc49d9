// Whatever the release that wrote format 2 was in the middle of, this one finishes.
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/system/time.ts";
import { deleteData } from "../support/events.ts";
import { dmBoard, gameIdOf, green, matchOf, playMoves, resign } from "../support/playing.ts";
import { dayOn, playStops } from "../support/puzzling.ts";
import { everything } from "../support/world.ts";
import { eventFiles, expectMyData, expectSequel, momentsOf } from "./moments.ts";

const { names, worldAt, importedAt, inFolderAt } = momentsOf(2);

const said = async (user, ...command) => (await user.run(...command)).message.content;
const postsIn = (user, place) => user.sees(place).filter(({ onlyFor }) => !onlyFor);
const oldMessage = ({ discord, messages }, name) => discord.message(messages[name]);
const deadlineOn = ({ content }) => SECOND * Number(/<t:(\d+):R>/.exec(content)[1]);

test.each(names)("the export of %s is imported whole, and comes to the same end", async (name) => {
  await expectSequel(await importedAt(name));
});

test.each(["joining", "puzzles", "shared", "swiss", "swiss-over", "taken-back"])(
  "my-data still says all that it said: %s",
  async (name) => expectMyData(await worldAt(name)),
);

test.each([
  ["swiss", inFolderAt, 2],
  ["knockout", worldAt, 2],
  ["round-robin", worldAt, 1],
  ["round-owed", worldAt, 2],
])(
  "an event in play goes on to its podium, and posts nothing twice: %s",
  async (name, open, rounds) => {
    const world = await open(name);
    await expectSequel(world);
    const posts = postsIn(world.one);
    expect(posts).toHaveLength(["card", "podium"].length + rounds);
    expect(posts.at(-1).content).toContain("🥇");
  },
);

// In the Swiss, FIDE's rule for unplayed rounds would put Two ahead of Three. In the round robin,
// the winner was removed.
test.each(["swiss-over", "round-robin-over", "knockout-over"])(
  "a finished event keeps its table and its winner, whatever the rules are now: %s",
  async (name) => {
    const world = await worldAt(name);
    const { id, standings, games } = world.event;
    await world.pass(7 * DAY);
    expect(world.discord.calls).toEqual([]);
    expect(await eventFiles(world)).toEqual({ standings, games });

    const [, ...rows] = standings.trim().split("\n");
    const players = rows.map((row) => world.discord.user(row.split(",")[1]));
    const table = await said(world.five, "downfall-event standings", { event: id });
    const shown = table.match(/(?<=\*\*)(One|Two|Three|Four|Five)(?=\*\*)/g);
    // A knockout shows its final, and the others their table.
    const placed = name === "knockout-over" ? players.slice(0, 2) : players;
    expect(shown.slice(-placed.length)).toEqual(placed.map((user) => user.name));
    expect(await said(players[0], "downfall stats")).toContain("1 event won");
  },
);

test("an event is joined by its old button, keeps out whom it removed, and starts on time", async () => {
  const world = await worldAt("joining");
  const { one, two, three, four } = world;
  for (const user of [three, four]) await user.press(oldMessage(world, "card"), green);
  await world.pass(2 * HOUR - MINUTE);
  expect((await eventFiles(world)).games).toBe(world.event.games);

  await world.pass(2 * MINUTE);
  const { games } = await eventFiles(world);
  expect(games.match(/\d{19}/g).sort()).toEqual([one.id, two.id, three.id]);
});

test("a lobby's queue is served, in a server that still posts the puzzle and no results", async () => {
  const world = await worldAt("lobby");
  const { one, three, four, games, discord } = world;
  const lobby = discord.place(world.channel);
  const play = async (user, terms) => (await user.run("downfall play", terms)).messages.at(-1);
  expect(gameIdOf(await play(three, { mode: "reversed" }))).toBe(games.reversed);
  expect(gameIdOf(await play(four))).toBe(games.quick);

  const { players } = await matchOf(world, games.quick);
  const [front, back] = [players.front, players.back].map(({ id }) => discord.user(id));
  await playMoves(world, { id: games.quick, front, back }, 2);
  const before = postsIn(one, lobby).length;
  await resign(one, games.quick);
  await world.pass(DAY - 10 * MINUTE);
  const posts = postsIn(one, lobby);
  expect(posts.slice(before).map(dayOn)).toEqual([92]);
  expect(posts.at(-1).content).toMatch(/1 player here solved/);
});

test("a puzzle is finished from its old board, and the streak goes on", async () => {
  const world = await worldAt("puzzles");
  const { one, three, stops } = world;
  const solved = await playStops(one, oldMessage(world, "board"), stops);
  expect(solved.content).toContain("which is par");
  expect(await said(one, "downfall stats")).toContain("streak 2");
  expect(await said(three, "downfall puzzle")).toContain("try 2");
});

test("a game that was taken back stays secret, and the game that took its place goes on", async () => {
  const world = await worldAt("taken-back");
  const { one, games } = world;
  for (const command of ["downfall replay", "downfall board"]) {
    expect((await one.run(command, { game: games.original })).message.attachments).toEqual([]);
  }
  const { moves } = (await matchOf(world, games.branch)).record;
  await playMoves(world, { id: games.branch, front: one, back: one }, 1);
  expect((await matchOf(world, games.branch)).record.moves).toHaveLength(moves.length + 2);

  await world.pass(25 * HOUR);
  expect(await matchOf(world, games.original)).toBeUndefined();
});

test("a shared game still replays for the channel, and shared posts go with their sharer", async () => {
  const world = await worldAt("shared");
  const { one, three } = world;
  const shared = () => ["game", "stats", "puzzle"].filter((name) => oldMessage(world, name));
  const post = oldMessage(world, "game");
  expect((await three.press(post, "Replay")).message.attachments).not.toEqual([]);
  expect(shared()).toHaveLength(3);

  await deleteData(one);
  await world.pass(MINUTE);
  expect(shared()).toEqual([]);
});

test("a deletion that was under way leaves no trace, in the table or in the channel", async () => {
  const world = await worldAt("erasure");
  const { one, two, games } = world;
  await expectSequel(world);
  await world.pass(25 * HOUR);
  const stored = JSON.stringify(await everything(world));
  for (const trace of [one.id, one.dm.id, "One", games.solo]) expect(stored).not.toContain(trace);
  const posts = postsIn(two).map(({ content }) => content);
  expect(posts.join("\n")).not.toMatch(new RegExp(`${one.id}|One`));
});

test("a test DM that was ordered is sent, once", async () => {
  const world = await worldAt("test-dm");
  const { one } = world;
  await world.pass(HOUR);
  expect(postsIn(one, one.dm)).toHaveLength(1);
  expect((await everything(world)).map(({ sk }) => sk)).toEqual(["player"]);
});

test("an extension reaches the board, and an operator's look is still on record", async () => {
  const world = await worldAt("extension");
  const { two, operator, games } = world;
  const before = deadlineOn(dmBoard(two, games.live));
  await world.pass(2 * MINUTE);
  expect(deadlineOn(dmBoard(two, games.live))).toBe(before + DAY);

  // This world's operator is new, so the one who looked is somebody else.
  const report = await said(operator, "downfall-admin inspect", { game: games.live });
  const looker = world.discord.save().accounts.find(({ name }) => name === "Operator");
  expect(looker.id).not.toBe(operator.id);
  expect(report).toContain(looker.id);
  await expectSequel(world);
});
