import { describe, expect, test } from "vitest";
import { readLobby } from "../../src/lobby/kinds.ts";
import { readPlayer } from "../../src/player/kinds/players.ts";
import { menusOf } from "../../src/playground/stand-in/stand-in.ts";
import { DAY, HOUR, SECOND } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { failCalls, takesLease } from "../support/faults.ts";
import {
  gameIdOf,
  green,
  labels,
  matchOf,
  playMoves,
  resign,
  startGame,
} from "../support/playing.ts";
import { BOTH_WAYS, createWorld, everything } from "../support/world.ts";

const play = async (user, options, place) =>
  (await user.run("downfall play", options, place)).messages.at(-1);
const openOf = async ({ table }, user) =>
  (await readPlayer(table, user.id)).open.map(({ id }) => id);
const publicIn = (user, place) => user.sees(place).filter(({ onlyFor }) => !onlyFor);
const setUp = async ({ manager }, options) =>
  (await manager.run("downfall-admin setup", options)).message;

describe.each(BOTH_WAYS)("play, $way", ({ lag }) => {
  test("posts a quick challenge, which the next player takes, on one card", async () => {
    const world = await createWorld({ lag });
    const { one, two, server } = world;
    const card = await play(one);
    expect([card.onlyFor, labels(card)]).toEqual([undefined, ["Accept", "Withdraw"]]);
    expect((await play(one)).content).toContain("You are waiting already");

    const board = await play(two);
    expect([board.onlyFor, gameIdOf(board)]).toEqual([two.id, gameIdOf(card)]);
    expect(await matchOf(world, gameIdOf(card))).toMatchObject({
      kind: "started",
      terms: { mode: "quick", hours: 72, rated: true },
    });
    expect(publicIn(one, server).map(labels)).toEqual([["My board", "Watch"]]);
    expect((await readLobby(world.table, server.id)).waiting).toEqual([]);
  });
});

test("it takes the oldest challenge that fits, typed ones too", async () => {
  const world = await createWorld();
  const { one, two, three } = world;
  const ids = [];
  for (const terms of [{ mode: "reversed" }, { clock: 1 }, { mode: "short", clock: 24 }, {}])
    ids.push(gameIdOf((await one.run("downfall challenge", terms)).message));
  await one.run("downfall challenge", { opponent: three });
  expect(gameIdOf(await play(two))).toBe(ids[2]);
  expect(gameIdOf(await play(two, { clock: 1 }))).toBe(ids[1]);
  expect(gameIdOf(await play(two, { mode: "reversed" }))).toBe(ids[0]);
  expect(gameIdOf(await play(three))).toBe(ids[3]);
  expect(labels(await play(three))).toContain("Accept");
});

test.each(["one", "two"])(
  "a block by %s keeps two players apart, and not from a third",
  async (who) => {
    const world = await createWorld();
    const { one, two, three } = world;
    await world[who].run("downfall block", { player: who === "one" ? two : one });
    const [first, second] = [await play(one), await play(two)];
    expect(gameIdOf(second)).not.toBe(gameIdOf(first));
    expect(gameIdOf(await play(three))).toBe(gameIdOf(first));
  },
);

test("ten people in the same second end up in five games, each in one", async () => {
  const world = await createWorld();
  const people = Array.from({ length: 10 }, (_, n) => world.discord.addUser(`Member ${n}`));
  const drafts = people.map((user) => user.draft.run("downfall play"));
  await Promise.all(drafts.map((draft) => world.discord.send(draft)));
  await world.pass(20 * SECOND);
  const cards = publicIn(world.one, world.server);
  // Each is delivered again, late enough to be deferred.
  await Promise.all(drafts.map((draft) => world.discord.send(draft)));

  const lists = await Promise.all(people.map((user) => openOf(world, user)));
  expect(lists.map((list) => list.length)).toEqual(people.map(() => 1));
  const ids = new Set(lists.flat());
  expect(ids.size).toBe(5);
  for (const id of ids) expect((await matchOf(world, id)).kind).toBe("started");
  expect(cards.map(gameIdOf).sort()).toEqual([...ids].sort());
});

test("a challenge that is withdrawn or lapses leaves the queue", async () => {
  const world = await createWorld();
  const { one, two, server } = world;
  await one.press(await play(one), "Withdraw");
  expect((await readLobby(world.table, server.id)).waiting).toEqual([]);
  expect(labels(await play(two))).toContain("Accept");
  await world.pass(9 * DAY);
  expect((await readLobby(world.table, server.id)).waiting).toEqual([]);
  expect(await world.cloud.nextDue()).toBeUndefined();
});

test("a player whose command died after joining the queue is still found", async () => {
  const world = await createWorld();
  const creates = ({ name, input }) => name === "PutItem" && input.Item.sk === "match";
  const mend = failCalls(world.botTable, creates);
  await play(world.one);
  mend();
  world.failures.length = 0;
  const id = gameIdOf(await play(world.two));
  expect([await openOf(world, world.one), await openOf(world, world.two)]).toEqual([[id], [id]]);
});

test("a queue that has been announced owes nothing, even if its worker never lets go", async () => {
  const world = await createWorld();
  const isLobby = ({ input }) => input.Key?.sk === "lobby";
  const mend = failCalls(world.botTable, (call) => isLobby(call) && takesLease(call));
  await play(world.one);
  await play(world.two, { clock: 1 });
  mend();
  const letsGo = (call) => !takesLease(call) && !!call.input.ExpressionAttributeValues?.[":holder"];
  failCalls(world.botTable, (call) => isLobby(call) && letsGo(call));
  await world.sweep();
  world.failures.length = 0;

  const item = (await everything(world)).find(({ sk }) => sk === "lobby");
  expect(item).toMatchObject({
    holder: expect.any(String),
    dueShard: expect.stringMatching(/^timer/),
  });
  expect(item).not.toHaveProperty("wake");
});

test("the lobby shows who waits, what is on and what has ended, of its own channel alone", async () => {
  const world = await createWorld();
  const { one, two, three, manager, discord, server } = world;
  const lobby = async (place) => (await three.run("downfall lobby", {}, place)).message;
  expect(labels(await lobby())).toContain(en.lobby.computer);

  const hidden = discord.addChannel(server, "hidden", { members: [one, two] });
  await startGame(world, { place: hidden });
  await play(one, {}, hidden);
  const [over, live] = [await startGame(world), await startGame(world)];
  await playMoves(world, over, 2);
  await resign(one, over.id);
  const waiting = gameIdOf(await play(manager));

  const screen = await lobby();
  expect(screen.content).toContain(`🏆 <@${two.id}> beat <@${one.id}>`);
  const listed = menusOf(screen).map(({ options }) => options.map(({ value }) => value));
  expect(listed).toEqual([[waiting], [live.id], [over.id]]);
  expect((await three.pick(screen, live.id)).message.content).toContain("**One** to move");
  expect((await three.pick(screen, over.id)).message.attachments).not.toEqual([]);
  await three.pick(screen, waiting);
  expect((await matchOf(world, waiting)).kind).toBe("started");
});

test("one player's many challenges hide nobody else's", async () => {
  const { one, two } = await createWorld();
  for (let n = 0; n < 10; n++) await one.run("downfall challenge");
  await two.run("downfall challenge");
  const { message } = await one.run("downfall lobby");
  expect(menusOf(message)[0].options.map(({ label }) => label)).toEqual(["Two"]);
});

describe("setup", () => {
  test("is for managers, never takes everyone, and clears", async () => {
    const world = await createWorld();
    const { one, manager, discord, server } = world;
    expect((await one.run("downfall-admin setup")).message.content).toBe(en.refusals["not-admin"]);
    const everyone = { id: server.guildId };
    expect((await setUp(world, { role: everyone })).content).toBe(en.refusals["role-everyone"]);

    const blank = await setUp(world);
    const channel = discord.addChannel(server, "games");
    discord.deny(channel, "AttachFiles");
    const role = discord.addRole(server, "Players", { mentionable: false });
    let screen = await setUp(world, { channel, role, results: false });
    expect(screen.content).toContain("**Attach Files**");
    expect(screen.content).toContain(en.setup.unmentionable);
    const { clear, turn } = en.server;
    for (const label of [clear.channel, clear.role, turn.results({ on: true })]) {
      screen = (await manager.press(screen, label)).message;
    }
    expect(screen.content).toBe(blank.content);
  });

  test("sends challenges from any channel to the lobby, and calls its role once an hour", async () => {
    const world = await createWorld();
    const { one, two, three, discord, server } = world;
    const channel = discord.addChannel(server, "games");
    const role = discord.addRole(server, "Players", { members: [three], mentionable: true });
    await setUp(world, { channel, role });
    const calls = () => publicIn(one, channel).filter(({ rolePings }) => rolePings.length > 0);

    expect((await play(one)).content).toContain(`goes up in <#${channel.id}>`);
    expect(publicIn(one, server)).toEqual([]);
    const card = publicIn(one, channel).find((message) => labels(message).includes("Accept"));
    await two.press(card, green);
    await play(one, {}, channel);
    await two.run("downfall challenge");
    expect(calls()).toHaveLength(1);
    await world.pass(HOUR);
    await play(two, { mode: "manual" });
    expect(calls()).toHaveLength(2);
  });

  test("says what broke when the channel and the role are deleted, and play goes on", async () => {
    const world = await createWorld();
    const { one, two, three, discord, server } = world;
    const channel = discord.addChannel(server, "games");
    const role = discord.addRole(server, "Players", { mentionable: true });
    await setUp(world, { channel, role });
    discord.deleteChannel(channel);
    discord.deleteRole(role);
    const id = gameIdOf(await play(one));
    expect(gameIdOf(await play(two))).toBe(id);
    await world.pass(HOUR);
    expect(await play(three)).toMatchObject({ onlyFor: undefined, channelId: server.id });
    const { content } = await setUp(world);
    expect(content).toContain(en.setup.lostChannel);
    expect(content).toContain(en.setup.lostRole);
  });

  test("stops calling a role that is deleted, until another is set", async () => {
    const world = await createWorld();
    const { one, discord, server } = world;
    const [gone, next] = ["Old", "New"].map((name) =>
      discord.addRole(server, name, { mentionable: true }),
    );
    const callsAfterChallenge = async () => {
      await world.pass(HOUR);
      await one.run("downfall challenge");
      return publicIn(one, server).filter(({ content }) => content.includes("<@&")).length;
    };
    await setUp(world, { role: gone });
    discord.deleteRole(gone);
    expect([await callsAfterChallenge(), await callsAfterChallenge()]).toEqual([1, 1]);
    await setUp(world, { role: next });
    expect(await callsAfterChallenge()).toBe(2);
  });

  test("with its lobby lost, keeps the queue true and shows each channel its own games", async () => {
    const world = await createWorld();
    const { one, two, three, discord, server } = world;
    const channel = discord.addChannel(server, "games");
    await setUp(world, { channel });
    discord.deleteChannel(channel);
    await one.press(await play(one), "Withdraw");
    const queue = async () => (await readLobby(world.table, server.id)).waiting;

    await one.press(await play(one), "Withdraw");
    expect(await queue()).toEqual([]);
    const card = await play(one);
    expect(await queue()).toHaveLength(1);
    await two.press(card, green);
    expect(await queue()).toEqual([]);

    const lobbyIn = async (place) => (await three.run("downfall lobby", {}, place)).message;
    const { message: watched } = await three.pick(await lobbyIn(server), gameIdOf(card));
    expect(watched.content).toContain("to move");
    const other = discord.addChannel(server, "other");
    const waiting = gameIdOf(await play(one));
    expect((await lobbyIn(other)).content).not.toContain(one.id);
    expect(gameIdOf(await play(three, {}, other))).not.toBe(waiting);
  });
});
