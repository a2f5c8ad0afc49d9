// Whoever waits stays in line until they are paired, or is told why not.
import { describe, expect, test } from "vitest";
import { customId } from "../../src/discord/controls.ts";
import { choose, EMPTY_LOBBY, withEntry } from "../../src/lobby/model.ts";
import { DAY, MINUTE, WEEK } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import {
  gameIdOf,
  green,
  labels,
  matchOf,
  playMoves,
  resign,
  startGame,
} from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

const play = async (user, place) => (await user.run("downfall play", {}, place)).message;
const challenge = async (user, place, values = {}) =>
  (await user.run("downfall challenge", values, place)).message;
const setLobby = async ({ manager }, channel) =>
  (await manager.run("downfall-admin setup", { channel })).message;

describe("a player who waits", () => {
  test("is paired after the lobby is set, moved or cleared", async () => {
    const world = await createWorld();
    const { one, two, manager, discord, server } = world;
    const [first, second] = ["first", "second"].map((name) => discord.addChannel(server, name));
    const clear = async () => manager.press(await setLobby(world), en.server.clear.channel);
    for (const change of [() => setLobby(world, first), () => setLobby(world, second), clear]) {
      const id = gameIdOf(await play(one));
      await change();
      expect(gameIdOf(await play(two))).toBe(id);
    }
  });

  test("in a private channel is paired from the new lobby, which shows nothing of it", async () => {
    const world = await createWorld();
    const { one, two, three, discord, server } = world;
    const hidden = discord.addChannel(server, "hidden", { members: [one] });
    const id = gameIdOf(await play(one, hidden));
    const typed = gameIdOf(await challenge(one, hidden));
    await setLobby(world, server);
    two.closeDms();
    const { interaction, message } = await two.run("downfall play");
    expect(gameIdOf(message)).toBe(id);
    expect(JSON.stringify(message)).not.toContain(hidden.id);
    expect(JSON.stringify((await three.run("downfall lobby")).message)).not.toContain(one.id);
    expect(gameIdOf(await play(three))).not.toBe(typed);
    await discord.send(interaction);
    expect(three.notifications).toEqual([]);

    await resign(one, id, hidden);
    expect(two.notifications.at(-1).channelId).toBe(server.id);
  });

  test("in a lobby that is then deleted is mentioned where they asked", async () => {
    const world = await createWorld();
    const { one, two, discord, server } = world;
    const [lobby, other] = ["lobby", "other"].map((name) => discord.addChannel(server, name));
    await setLobby(world, lobby);
    one.closeDms();
    const id = gameIdOf(await play(one));
    discord.deleteChannel(lobby);
    expect(gameIdOf(await play(two, other))).toBe(id);
    await resign(two, id, other);
    expect(one.notifications.at(-1)).toMatchObject({ channelId: server.id, pings: [one.id] });
  });

  test("in the deleted lobby itself is mentioned where their opponent asked", async () => {
    const world = await createWorld();
    const { one, two, discord, server } = world;
    const lobby = discord.addChannel(server, "lobby");
    await setLobby(world, lobby);
    one.closeDms();
    const id = gameIdOf(await play(one, lobby));
    discord.deleteChannel(lobby);
    expect(gameIdOf(await play(two))).toBe(id);
    await resign(two, id);
    expect(one.notifications.at(-1)).toMatchObject({ channelId: server.id, pings: [one.id] });
  });

  test.each(["play", "challenge"])(
    "by %s in a lobby that is deleted hears of its lapse in the next",
    async (command) => {
      const world = await createWorld();
      const { one, discord, server } = world;
      const lobby = discord.addChannel(server, "lobby");
      await setLobby(world, lobby);
      one.closeDms();
      await one.run(`downfall ${command}`, {}, lobby);
      discord.deleteChannel(lobby);
      await setLobby(world, server);
      await world.pass(WEEK + MINUTE);
      const lapsed = expect.stringContaining("has lapsed");
      expect(one.notifications).toMatchObject([{ channelId: server.id, content: lapsed }]);
      await world.pass(DAY);
      expect(discord.message(one.notifications[0].id)).toBeUndefined();
    },
  );

  test("from a channel that is deleted hears of the lapse in the lobby", async () => {
    const world = await createWorld();
    const { one, discord, server } = world;
    const other = discord.addChannel(server, "other");
    await setLobby(world, server);
    one.closeDms();
    await play(one, other);
    discord.deleteChannel(other);
    await world.pass(WEEK + MINUTE);
    expect(one.notifications).toMatchObject([{ channelId: server.id, pings: [one.id] }]);
  });

  test("is told when their challenge lapses, by DM or by a mention that goes a day later", async () => {
    const world = await createWorld();
    const { one, two } = world;
    two.closeDms();
    for (const user of [one, two]) await challenge(user);
    await world.pass(WEEK + MINUTE);
    const lapsed = expect.stringContaining("has lapsed");
    expect(one.notifications).toMatchObject([{ channelId: one.dm.id, content: lapsed }]);
    expect(two.notifications).toMatchObject([{ channelId: world.server.id, content: lapsed }]);
    await world.pass(DAY);
    expect(world.discord.message(two.notifications[0].id)).toBeUndefined();
  });
});

test.each([
  ["the lobby", 1],
  ["another channel", 0],
])("a game in %s, which is deleted, has %i notices in the next lobby", async (where, notices) => {
  const world = await createWorld();
  const { one, two, discord, server } = world;
  const place = discord.addChannel(server, "doomed");
  if (where === "the lobby") await setLobby(world, place);
  const game = await startGame(world, { place });
  two.closeDms();
  discord.deleteChannel(place);
  await playMoves(world, { ...game, place: one.dm }, 1);
  await world.pass(10 * MINUTE);
  await setLobby(world, server);
  await world.pass(10 * MINUTE);
  expect(two.notifications.filter(({ channelId }) => channelId === server.id)).toHaveLength(
    notices,
  );
});

test("a sixth challenge says that it is not queued, and a blocked player is not listed", async () => {
  const { one, two } = await createWorld();
  const isUnqueued = [];
  for (let n = 0; n < 6; n++)
    isUnqueued.push((await challenge(one)).content.includes(en.lobby.unqueued));
  expect(isUnqueued).toEqual([false, false, false, false, false, true]);
  await two.run("downfall block", { player: one });
  expect((await two.run("downfall lobby")).message.content).not.toContain(one.id);
});

test("a crowd pushes nobody out of the queue, and leaves room for newcomers", () => {
  const entry = (id, n = 0) => ({
    idSource: `${id} ${n}`,
    challenger: { id },
    terms: { mode: "manual" },
  });
  let lobby = withEntry(EMPTY_LOBBY, entry("first"));
  for (let n = 0; n < 200; n++) lobby = withEntry(lobby, entry(`keen ${Math.floor(n / 10)}`, n));
  expect(lobby.waiting.length).toBeLessThan(70);
  for (let n = 0; n < 100; n++) lobby = withEntry(lobby, entry(`new ${n}`));
  expect([lobby.waiting.length, lobby.waiting[0].idSource]).toEqual([100, "first 0"]);
  const seeker = { wish: {}, own: entry("late"), mayPost: true, mayTake: () => true };
  expect(choose(lobby, { ...seeker, blocked: [], passedOver: [] }, { id: "late 0", at: 0 })).toBe(
    lobby,
  );
});

test("an open challenge outside the lobby says so, and is paired in its own channel", async () => {
  const world = await createWorld();
  const lobby = world.discord.addChannel(world.server, "lobby");
  await setLobby(world, lobby);
  const card = await challenge(world.one);
  expect(card.content).toContain(en.lobby.outside({ channel: `<#${lobby.id}>` }));
  expect(gameIdOf(await play(world.two))).toBe(gameIdOf(card));
});

test("a challenge is answered from its channel, its lobby's server, or by whom it names", async () => {
  const world = await createWorld();
  const { one, two, three, discord, server } = world;
  const hidden = discord.addChannel(server, "hidden", { members: [one, two] });
  const lobby = discord.addChannel(server, "lobby");
  await setLobby(world, lobby);
  const [open, inLobby] = [await challenge(one, hidden), await challenge(one, lobby)];
  const named = await challenge(one, hidden, { opponent: two });
  const forge = async (name, id, place) => {
    const { message } = await three.run("downfall rules", {}, place);
    return (await three.forge(message, customId(name, { id, version: 1 }))).message.content;
  };
  const unknown = await forge("accept", "00000000");
  for (const [name, card] of [
    ["accept", open],
    ["withdraw", open],
    ["decline", named],
  ])
    expect(await forge(name, gameIdOf(card))).toBe(unknown);
  expect(await forge("accept", gameIdOf(inLobby), discord.addServer())).toBe(unknown);
  expect((await matchOf(world, gameIdOf(open))).kind).toBe("challenge");

  await three.pick((await three.run("downfall lobby")).message, gameIdOf(inLobby));
  const { message: list } = await two.run("downfall games", {}, two.dm);
  await two.press((await two.pick(list, /Challenge from/)).message, green);
  for (const card of [inLobby, named])
    expect((await matchOf(world, gameIdOf(card))).kind).toBe("started");
});

test("the same option of a menu can be picked again", async () => {
  const world = await createWorld();
  const { one, three } = world;
  const [over, live] = [await startGame(world), await startGame(world)];
  await playMoves(world, over, 2);
  await resign(one, over.id);
  const { message: lobby } = await three.run("downfall lobby");
  const { message: games } = await one.run("downfall games");
  for (const [user, menu, id] of [
    [three, lobby, live.id],
    [three, lobby, over.id],
    [one, games, live.id],
  ]) {
    const [first, second] = [await user.pick(menu, id), await user.pick(menu, id)];
    expect(new Set([menu.id, first.message.id, second.message.id]).size).toBe(3);
    expect([second.ephemeral, labels(second.message)]).toEqual([true, labels(first.message)]);
    expect(world.discord.message(menu.id)).toMatchObject({
      content: menu.content,
      components: menu.components,
    });
  }
});
