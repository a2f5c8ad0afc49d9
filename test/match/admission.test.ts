import { expect, test } from "vitest";
import { buttonsOf, textOf } from "../../src/playground/stand-in/stand-in.ts";
import { en } from "../../src/words/en.ts";
import { openEvent } from "../support/events.ts";
import { green, matchOf, playMoves, resign, startGame } from "../support/playing.ts";
import { createWorld, everything } from "../support/world.ts";

const REFUSAL = en.refusals["not-served"];

/** `name` is the operator's deployment with `--servers`. Until then, every server may play. */
async function twoServers() {
  const servers = [];
  const world = await createWorld({ servers });
  const name = () => servers.push("1", world.server.guildId);
  return Object.assign(world, { other: world.discord.addServer(), name });
}

const isRefused = ({ message }) => textOf(message) === REFUSAL && !!message.onlyFor;
const rematch = (button) => button.custom_id.startsWith("rematch:");

/** The commands that start something, and need no option. */
const STARTS = ["downfall puzzle", "downfall play", "downfall solo", "downfall challenge"];

test("in another server nothing starts, nothing is stored, and the refusal is private", async () => {
  const world = await twoServers();
  const { one, other } = world;
  world.name();
  for (const command of STARTS)
    expect(isRefused(await one.run(command, {}, other)), command).toBe(true);
  const { message } = await one.run("downfall rules", {}, other);
  expect(isRefused(await one.forge(message, "first-game:::"))).toBe(true);
  expect(await everything(world)).toEqual([]);
  for (const command of STARTS) expect(isRefused(await one.run(command)), command).toBe(false);
  expect(isRefused(await one.run("downfall solo", {}, other))).toBe(true);
});

test("a game in progress goes on, but an old challenge or a rematch starts no other", async () => {
  const world = await twoServers();
  const { one, two, three, other: place } = world;
  const game = await startGame(world, { place });
  const { message: card } = await one.run("downfall challenge", {}, place);
  world.name();
  await playMoves(world, game, 2);
  expect((await matchOf(world, game.id)).record.moves).toHaveLength(2);
  expect(isRefused(await three.press(card, green))).toBe(true);

  // Having played in a named server opens the DMs, and not a way back into the other.
  await one.run("downfall solo");
  await resign(two, game.id, place);
  const board = one.sees(one.dm).findLast((message) => buttonsOf(message).some(rematch));
  expect(isRefused(await one.press(board, rematch))).toBe(true);
});

test("DMs are open to those who have played in a named server, even before it was named", async () => {
  const world = await twoServers();
  const { one, two, three, manager } = world;
  const { id } = await startGame(world, { rated: false });
  await startGame(world, { front: three, back: manager, place: world.other });
  world.name();
  const inDm = async (user) => !isRefused(await user.run("downfall solo", {}, user.dm));
  expect([await inDm(one), await inDm(three)]).toEqual([true, false]);
  await resign(one, id);
  await three.run("downfall solo");
  expect([await inDm(two), await inDm(three), await inDm(manager)]).toEqual([true, true, false]);
});

test("in another server an event cannot be made, joined or started", async () => {
  const world = await twoServers();
  const { one, two, three, manager, other: place } = world;
  const event = await openEvent(world, { place, players: [one, two] });
  world.name();
  const create = (where) =>
    manager.run("downfall-event create", { name: "Cup", format: "swiss" }, where);
  expect([isRefused(await create(place)), isRefused(await create())]).toEqual([true, false]);
  expect(textOf(await event.run(three, "join"))).toBe(REFUSAL);
  expect(textOf(await event.run(manager, "start"))).toBe(REFUSAL);
});

test("with `mine`, a server opens once an operator has used the bot there, and DMs follow", async () => {
  const world = await createWorld({ servers: ["mine"] });
  const { one, two, manager, operator, discord } = world;
  const other = discord.addServer();
  const inDm = async (user) => !isRefused(await user.run("downfall solo", {}, user.dm));
  for (const command of STARTS) expect(isRefused(await manager.run(command)), command).toBe(true);
  expect(isRefused(await manager.run("downfall-admin setup", { puzzle: true }))).toBe(true);
  expect(await inDm(one)).toBe(false);
  expect(await everything(world)).toEqual([]);
  expect(await inDm(operator)).toBe(true);
  expect(isRefused(await one.run("downfall solo"))).toBe(true);

  await operator.run("downfall help");
  for (const command of STARTS) expect(isRefused(await one.run(command)), command).toBe(false);
  expect(isRefused(await one.run("downfall solo", {}, other))).toBe(true);
  expect([await inDm(one), await inDm(two)]).toEqual([true, false]);
  // An operator's first command there may itself start something.
  expect(isRefused(await operator.run("downfall solo", {}, other))).toBe(false);
});

test("a banned player cannot be challenged in that server, and the challenger is not told why", async () => {
  const { one, two, three, manager, discord } = await createWorld();
  const challenge = async (opponent, place) => {
    const { message, ephemeral } = await one.run("downfall challenge", { opponent }, place);
    return [message.content, ephemeral];
  };
  await manager.run("downfall-admin ban", { player: two, reason: "Spam" });
  await three.run("downfall block", { player: one });
  expect(await challenge(two)).toEqual(await challenge(three));
  expect(two.notifications).toEqual([]);
  await challenge(two, discord.addServer());
  expect(two.notifications).toHaveLength(1);
});
