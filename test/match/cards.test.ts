import { describe, expect, test } from "vitest";
import { DAY, MINUTE, WEEK } from "../../src/system/time.ts";
import { listOf } from "../../src/words/arguments.ts";
import { en } from "../../src/words/en.ts";
import { fr } from "../support/french.ts";
import {
  dmBoard,
  gameIdOf,
  green,
  labels,
  matchOf,
  playMoves,
  resign,
  startGame,
} from "../support/playing.ts";
import { BOTH_WAYS, createWorld, everything } from "../support/world.ts";

async function challenge({ one, two }, place, values = { opponent: two }) {
  return (await one.run("downfall challenge", values, place)).message;
}

async function acceptFromList({ two }) {
  const { message: list } = await two.run("downfall games", {}, two.dm);
  await two.press((await two.pick(list, /Challenge from/)).message, green);
}

async function erase(user) {
  const { message: data } = await user.run("downfall my-data");
  const ask = async () => (await user.press(data, en.data.delete)).message;
  const older = await ask();
  await user.press(await ask(), en.data.confirm);
  return older;
}

describe("a card that nobody has pressed", () => {
  test.each(BOTH_WAYS)("is kept track of where history is closed, $way", async ({ lag }) => {
    const world = await createWorld({ lag });
    world.discord.deny(world.server, "ReadMessageHistory");
    const { id } = await challenge(world);
    await acceptFromList(world);
    await world.pass(MINUTE);
    expect(world.three.sees().map((card) => [card.id, labels(card)[0]])).toEqual([
      [id, "My board"],
    ]);
  });

  test("is sent once if the answer to its callback is lost", async () => {
    const world = await createWorld();
    world.discord.deny(world.server, "ReadMessageHistory");
    world.discord.intercept = async (_call, proceed) => {
      await proceed();
      throw new Error("reset");
    };
    await challenge(world);
    expect(world.three.sees().map((card) => labels(card)[0])).toEqual(["Accept"]);
  });

  test.each(BOTH_WAYS)("becomes the game's when accepted from the list, $way", async ({ lag }) => {
    const world = await createWorld({ lag });
    const { id } = await challenge(world);
    await acceptFromList(world);
    await world.pass(MINUTE);
    expect(world.three.sees().map((card) => [card.id, labels(card)[0]])).toEqual([
      [id, "My board"],
    ]);
  });

  test("is looked for again after an outage, and replaced only if it is gone", async () => {
    const world = await createWorld();
    const { discord, three } = world;
    discord.deleteMessage(await challenge(world));
    discord.intercept = ({ route }, proceed) =>
      route.startsWith("GET") ? new Response("", { status: 502 }) : proceed();
    await acceptFromList(world);
    await world.pass(MINUTE);
    expect(three.sees()).toEqual([]);
    discord.intercept = undefined;
    await world.pass(5 * MINUTE);
    expect(three.sees().map((card) => labels(card)[0])).toEqual(["My board"]);
  });

  test("loses its buttons when it lapses, and goes if its thread is archived", async () => {
    const world = await createWorld();
    const { discord, server, three } = world;
    const thread = discord.addThread(server);
    await challenge(world);
    await challenge(world, thread);
    discord.archiveThread(thread);
    await world.pass(WEEK + MINUTE);
    expect(three.sees()).toMatchObject([
      { content: expect.stringContaining("lapsed"), components: [] },
    ]);
    expect(three.sees(thread)).toEqual([]);
  });

  test.each([MINUTE, 2 * DAY])(
    "is closed by a press where the bot is absent, %i ms late",
    async (late) => {
      const world = await createWorld();
      const { discord, one, three } = world;
      const card = await challenge(world, discord.addGroup({ installedBy: [one] }), {});
      await world.pass(WEEK + late);
      await three.press(card, green);
      expect(labels(discord.message(card.id))).toEqual([]);
    },
  );

  test("goes with its challenger's data, and an older Cancel claims nothing", async () => {
    const world = await createWorld();
    const { one, three } = world;
    await challenge(world);
    const older = await erase(one);
    await world.pass(5 * MINUTE);
    expect(three.sees()).toEqual([]);
    const { message } = await one.press(older, en.data.cancel);
    expect(message.content).toContain("does not undo a deletion");
  });
});

test("someone who was challenged and deletes their data is named nowhere a day later", async () => {
  const world = await createWorld();
  await challenge(world);
  await erase(world.two);
  await world.pass(DAY + 5 * MINUTE);
  expect(JSON.stringify(await everything(world))).not.toContain(world.two.id);
});

describe("a permission that the bot lacks", () => {
  test.each([
    ["ViewChannel", false, true],
    ["SendMessages", false, true],
    ["SendMessagesInThreads", true, true],
    ["AttachFiles", false, false],
    ["ReadMessageHistory", false, false],
  ])("%s is named on the challenge and on the game", async (permission, inThread, mutes) => {
    const world = await createWorld();
    const { discord, server, two } = world;
    discord.deny(server, permission);
    const card = await challenge(world, inThread ? discord.addThread(server) : server);
    await two.press(card, green);
    for (const { content } of [card, discord.message(card.id)]) {
      expect(content).toContain(`missing **${en.permissions.names[permission]}** here`);
      expect(content.includes("may not arrive")).toBe(mutes);
    }
  });

  test("is judged again on accepting, in the server's language", async () => {
    const world = await createWorld();
    const { discord, two } = world;
    const place = discord.addServer({ locale: "fr" });
    discord.deny(place, "AttachFiles");
    const card = await challenge(world, place);
    discord.allow(place, "AttachFiles");
    discord.deny(place, "SendMessages");
    await two.press(card, green);
    const { content } = discord.message(card.id);
    expect(content).toContain(
      fr.permissions.missedAtStart({ names: listOf(fr, ["**Envoyer des messages**"]) }),
    );
  });

  test("is judged again for someone whom the lobby seats, who is told", async () => {
    const { discord, server, one, two } = await createWorld();
    await one.run("downfall play");
    discord.deny(server, "ViewChannel");
    expect((await two.run("downfall play")).message.content).toContain("missing **View Channel");
  });

  test.each([
    ["SendMessages", "timeout"],
    ["AttachFiles", "unreachable"],
  ])("after a warning of %s, a player whom nothing reaches ends in: %s", async (lack, reason) => {
    const world = await createWorld();
    const { discord, server } = world;
    discord.deny(server, lack);
    const game = await startGame(world, { clock: 1 });
    await playMoves(world, game, 2);
    discord.removeBot(server);
    await world.pass(DAY);
    expect((await matchOf(world, game.id)).ending.reason).toBe(reason);
  });

  test("still lets the card show the result: without a picture, or at a press", async () => {
    const world = await createWorld();
    const { discord, server, one } = world;
    for (const permission of ["AttachFiles", "ViewChannel"]) {
      discord.deny(server, permission);
      const { id, card } = await startGame(world);
      await resign(one, id);
      if (permission === "ViewChannel") await one.press(discord.message(card.id), "My board");
      expect(discord.message(card.id).content).toContain("called it off");
    }
  });

  test("a challenger whose card nobody else can see is told", async () => {
    const world = await createWorld();
    const { discord, one, two } = world;
    const [hidden, shown] = [true, false].map((onlyEphemeral) =>
      discord.addServer({ installedBy: [one], onlyEphemeral }),
    );
    expect((await challenge(world, hidden)).content).toContain("Use External Apps");
    expect((await challenge(world, shown)).content).not.toContain("Use External Apps");
    expect([two.sees(hidden).length, two.sees(shown).length]).toEqual([0, 1]);
    const { message: queued } = await one.run("downfall play", {}, hidden);
    expect(queued.content).toContain(en.lobby.queuedIn({ channel: `<#${hidden.id}>` }));
  });
});

test("a card gets its result at a press if the bot was removed in mid-game", async () => {
  const world = await createWorld();
  const { discord, server, one } = world;
  const { id, card } = await startGame(world);
  discord.removeBot(server, { installedBy: [one] });
  await resign(one, id);
  await one.press(discord.message(card.id), "My board");
  expect(discord.message(card.id).content).toContain("called it off");
});

test("the board on which a rematch is accepted offers it no longer", async () => {
  const world = await createWorld();
  const { one, two } = world;
  const { id } = await startGame(world);
  await one.press((await resign(one, id)).message, "Rematch");
  await two.press(dmBoard(two, id), en.rematch.accept);
  await world.pass(MINUTE);
  expect(labels(dmBoard(two, id))[0]).toBe(en.rematch.open);
});

test("the list of games says whom you challenged", async () => {
  const world = await createWorld();
  await challenge(world);
  await challenge(world, undefined, {});
  const { message } = await world.one.run("downfall games");
  expect(message.content).toMatch(/Your challenge to \*\*Two\*\*.*\n.*Your challenge to anyone/);
  expect(gameIdOf((await world.one.pick(message, /challenge to Two/)).message)).toHaveLength(8);
});

describe("three unaccepted challenges a day to one person", () => {
  const REFUSED = en.refusals["too-many-challenges"];

  test("are the most, whether they are open, withdrawn or declined", async () => {
    const world = await createWorld();
    const { one, two, three } = world;
    await one.press(await challenge(world), "Withdraw");
    await two.press(await challenge(world), "Decline");
    const open = await challenge(world);
    const before = await everything(world);
    expect(await challenge(world)).toMatchObject({ content: REFUSED, onlyFor: one.id });
    expect(await everything(world)).toEqual(before);
    expect(two.notifications).toHaveLength(3);
    expect((await challenge(world, undefined, { opponent: three })).pings).toEqual([three.id]);

    await two.press(open, green);
    expect((await challenge(world)).pings).toEqual([two.id]);
    expect((await challenge(world)).content).toBe(REFUSED);
    await world.pass(DAY);
    expect((await challenge(world)).pings).toEqual([two.id]);
  });

  test("hold when six are sent at once", async () => {
    const world = await createWorld();
    await Promise.all(Array.from({ length: 6 }, () => challenge(world)));
    expect(world.two.notifications).toHaveLength(3);
  });
});
