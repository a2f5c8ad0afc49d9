// Deletion leaves no name, in the table or on Discord, and nothing can hold it up.
import { describe, expect, test } from "vitest";
import { judgeOwed } from "../../src/cli/doctor/owed.ts";
import { eventKey } from "../../src/event/kinds/events.ts";
import { matchKey } from "../../src/match/kinds/matches.ts";
import { playerKey, readPlayer } from "../../src/player/kinds/players.ts";
import { get, put, remove } from "../../src/store/database.ts";
import { LIMITS } from "../../src/system/limits.ts";
import { DAY, HOUR, MINUTE, WEEK } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { deleteData, openEvent, startEvent } from "../support/events.ts";
import { delayCalls } from "../support/faults.ts";
import {
  gameIdOf,
  labels,
  matchOf,
  playMoves,
  resign,
  startGame,
  takeBack,
} from "../support/playing.ts";
import { solveToday } from "../support/puzzling.ts";
import { BOTH_WAYS, createWorld, everything } from "../support/world.ts";

/** The keys of the items, and the text of the lasting messages, that name a user. */
async function tracesOf(world, { id, name, dm }, ...places) {
  const { one, two, three, server } = world;
  const names = (value) => new RegExp(`${id}|${dm.id}|${name}\\b`).test(JSON.stringify(value));
  const messages = [
    ...[server, ...places].flatMap((place) => three.sees(place)),
    ...[one, two, three].flatMap((user) => user.sees(user.dm)),
  ].filter(({ onlyFor }) => !onlyFor);
  return [
    ...(await everything(world)).filter(names).map(({ pk, sk }) => `${pk} ${sk}`),
    ...messages
      .filter(({ content, components, attachments }) =>
        names([content, components, attachments.map(({ description }) => description)]),
      )
      .map(({ content }) => content),
  ];
}

async function share(user, command, place) {
  const { message } = await user.run(`downfall ${command}`, {}, place);
  return user.press(message, "Share");
}

async function finishGame(world, options) {
  const game = await startGame(world, options);
  await playMoves(world, game, 2);
  await resign(game.back, game.id);
  return game;
}

describe("shared posts", () => {
  test("all go, however many, and the player's item does not grow", async () => {
    const world = await createWorld();
    const { one, three, table, clock } = world;
    await share(one, "stats");
    const item = await get(table, playerKey(one.id));
    for (let n = 0; n < 22; n++) {
      clock.advance(DAY);
      await share(one, "stats");
    }
    expect(three.sees()).toHaveLength(23);
    expect(await get(table, playerKey(one.id))).toEqual(item);
    await deleteData(one);
    expect(three.sees()).toEqual([]);
    expect(await everything(world)).toEqual([]);
  });

  test("one whose id Discord never told us goes too, and no other", async () => {
    const world = await createWorld();
    const { one, two, three, discord } = world;
    discord.intercept = async (_call, proceed) => {
      await proceed();
      throw new Error("reset");
    };
    for (const user of [one, two]) await share(user, "stats");
    discord.intercept = undefined;
    await deleteData(one);
    await world.pass(3 * MINUTE);
    expect(three.sees()).toMatchObject([{ content: expect.stringContaining(two.id) }]);
  });

  test("nobody can share another's stats, even by an old button", async () => {
    const { one, two, three } = await createWorld();
    const { message } = await one.run("downfall stats", { player: two });
    expect(labels(message)).toEqual([]);
    const answer = await one.forge(message, `share-stats:::${two.id}`);
    expect(answer.message.content).toBe(en.share.onlyOwn);
    expect(three.sees()).toEqual([]);
  });

  test("a leaderboard goes with anyone who is on it", async () => {
    const world = await createWorld();
    await finishGame(world);
    const { message } = await share(world.three, "leaderboard");
    expect(message.content).toContain("One");
    await deleteData(world.one);
    expect(await tracesOf(world, world.one)).toEqual([]);
  });

  test.each(BOTH_WAYS)("a second Share posts nothing, $way", async ({ lag }) => {
    const world = await createWorld({ lag });
    const { one, three } = world;
    await finishGame(world);
    const solo = gameIdOf((await one.run("downfall solo")).message);
    const screens = [
      (await resign(one, solo)).message,
      await solveToday(one),
      (await one.run("downfall stats")).message,
      (await one.run("downfall leaderboard")).message,
    ];
    const before = three.sees().length;
    for (const screen of screens) await one.press(screen, "Share");
    await world.pass(HOUR);
    for (const screen of screens) {
      const { messages } = await one.press(screen, "Share");
      expect(messages.at(-1)).toMatchObject({ content: en.share.already, onlyFor: one.id });
    }
    expect(three.sees()).toHaveLength(before + screens.length);
  });

  test("an old puzzle has the streak of its own day", async () => {
    const world = await createWorld();
    const first = await solveToday(world.one);
    await world.pass(DAY);
    await solveToday(world.one);
    expect((await world.one.press(first, "Share")).message.content).toContain("1-day streak");
  });
});

describe("a challenge", () => {
  test.each([
    ["one", "Withdraw", "one"],
    ["one", "Withdraw", "two"],
    ["two", "Decline", "one"],
    ["two", "Decline", "two"],
  ])("on which %s pressed %s keeps nothing of %s", async (presser, label, leaver) => {
    const world = await createWorld();
    const { message } = await world.one.run("downfall challenge", { opponent: world.two });
    await world[presser].press(message, label);
    await deleteData(world[leaver]);
    expect(await tracesOf(world, world[leaver])).toEqual([]);
    await world.pass(DAY + MINUTE);
    expect((await everything(world)).map(({ sk }) => sk)).toEqual(["player"]);
  });

  test.each([true, false])("that lapsed leaves no notice with a name, DMs on: %s", async (dms) => {
    const world = await createWorld();
    const { one } = world;
    await one.run("downfall settings", { dms });
    await one.run("downfall challenge");
    await world.pass(WEEK + MINUTE);
    expect(one.notifications).toMatchObject([{ content: expect.stringContaining("lapsed") }]);
    await deleteData(one);
    expect(await tracesOf(world, one)).toEqual([]);
  });

  test("whose card was closed by an earlier release loses the name before it is forgotten", async () => {
    const world = await createWorld();
    const { one, three, table, discord } = world;
    const { message: card } = await one.run("downfall challenge");
    await one.press(card, "Withdraw");
    discord.world.put({ ...discord.message(card.id), content: `<@${one.id}> withdrew.` });
    const item = await get(table, matchKey(gameIdOf(card)));
    await put(table, { ...item, ledger: item.ledger.replace('"closed"', '"closed/0"') });
    await world.pass(DAY + MINUTE);
    expect(three.sees()).toMatchObject([{ content: en.card.closed.withdrawn }]);
    expect(await matchOf(world, gameIdOf(card))).toBeUndefined();
  });

  test("that is made during a deletion goes with it", async () => {
    const world = await createWorld();
    const { one, two, discord } = world;
    await share(one, "stats");
    discord.intercept = ({ withBotToken }, proceed) =>
      withBotToken ? new Response("", { status: 502 }) : proceed();
    await deleteData(one);
    await two.run("downfall challenge", { opponent: one });
    discord.intercept = undefined;
    await world.pass(5 * MINUTE);
    expect(await tracesOf(world, one)).toEqual([]);
  });

  test("that was pushed off a full list of invitations is found too", async () => {
    const world = await createWorld();
    const { one, two, table } = world;
    await one.run("downfall challenge", { opponent: two });
    const item = await get(table, playerKey(two.id));
    const player = JSON.parse(item.data);
    player.invited.unshift(...Array.from({ length: LIMITS.open - 1 }, (_, n) => `${n}`));
    await put(table, { ...item, data: JSON.stringify(player) });
    await world.three.run("downfall challenge", { opponent: two });
    await deleteData(two);
    await world.pass(2 * MINUTE);
    expect(await tracesOf(world, two)).toEqual([]);
  });
});

test("a rematch that is being accepted brings nobody back", async () => {
  const world = await createWorld();
  const { one, two, botTable, discord } = world;
  const { id } = await finishGame(world);
  const boardOf = async (user) => (await user.run("downfall board", { game: id })).message;
  const isRematch = ({ custom_id }) => custom_id.startsWith("rematch:");
  await one.press(await boardOf(one), isRematch);
  const offer = await boardOf(two);
  const { message: data } = await one.run("downfall my-data");
  const { message: question } = await one.press(data, en.data.delete);
  const { settle } = discord;
  const takesSeat = ({ name, input }) =>
    name === "UpdateItem" && input.Key.pk === playerKey(two.id).pk;
  async function deleteMeanwhile() {
    // The world cannot come to rest while the accepting is held up.
    discord.settle = undefined;
    await one.press(question, en.data.confirm);
    while (await get(world.table, playerKey(one.id))) await world.cloud.sweep();
    discord.settle = settle;
  }
  delayCalls(botTable, takesSeat, deleteMeanwhile, 1);
  await two.press(offer, isRematch);
  await world.pass(5 * MINUTE);
  expect(await tracesOf(world, one)).toEqual([]);
});

test("a game that was taken back keeps no name", async () => {
  const world = await createWorld();
  const { one } = world;
  await one.run("downfall solo");
  const { message } = await one.run("downfall turn", { move: "1+1" });
  await takeBack(one, message);
  await deleteData(one);
  await world.pass(2 * MINUTE);
  expect(await tracesOf(world, one)).toEqual([]);
});

test("old games lose the name too, one at a time, and nothing new is sent", async () => {
  const world = await createWorld();
  const { one, two, three, discord, server } = world;
  const thread = discord.addThread(server);
  for (const place of [server, server, server, thread]) await finishGame(world, { place });
  discord.deleteMessage(two.sees(two.dm).find(({ onlyFor }) => !onlyFor));
  discord.archiveThread(thread);
  await world.pass(400 * DAY);
  const calls = [];
  discord.intercept = ({ route, withBotToken }, proceed) => {
    if (withBotToken) calls.push({ route, at: world.clock.now() });
    return proceed();
  };
  await deleteData(one);
  expect(calls.length).toBeLessThanOrEqual(6);
  await world.pass(2 * MINUTE);
  expect(await tracesOf(world, one, thread)).toEqual([]);
  expect(three.sees().filter(({ content }) => content.includes(en.formerPlayer))).toHaveLength(6);
  expect(calls.filter(({ route }) => route.startsWith("POST"))).toEqual([]);
  expect(new Set(calls.map(({ at }) => at)).size).toBe(4);
});

describe("a channel that is closed to the bot", () => {
  /** One has a shared post, another whose id we never heard, and mentions of both players. */
  async function deletionWhileClosed() {
    const world = await createWorld();
    const { one, two, discord, server } = world;
    for (const user of [one, two]) await user.run("downfall settings", { dms: false });
    await finishGame(world, { front: two, back: one });
    await playMoves(world, await startGame(world), 2);
    await share(one, "stats");
    const { message } = await one.run("downfall leaderboard");
    discord.intercept = async (_call, proceed) => {
      await proceed();
      throw new Error("reset");
    };
    await one.press(message, "Share");
    discord.intercept = undefined;
    await world.pass(3 * MINUTE);
    discord.loseChannel(server);
    await deleteData(one);
    await world.pass(2 * MINUTE);
    expect(JSON.stringify(await everything(world))).not.toContain(one.id);
    return world;
  }

  test("holds nothing up, and loses the name once it opens", async () => {
    const world = await deletionWhileClosed();
    await world.pass(HOUR);
    world.discord.regainChannel(world.server);
    await world.pass(2 * HOUR);
    expect(await tracesOf(world, world.one)).toEqual([]);
    expect((await everything(world)).filter(({ dueAt }) => dueAt)).toEqual([]);
  });

  test("is not tried for ever", async () => {
    const world = await deletionWhileClosed();
    world.clock.advance(WEEK);
    await world.pass(MINUTE);
    expect((await everything(world)).filter(({ dueAt }) => dueAt)).toEqual([]);
  });
});

test("a mention that arrived unrecorded is found before its player is forgotten", async () => {
  const world = await createWorld();
  const { one, discord } = world;
  await one.run("downfall settings", { dms: false });
  const game = await startGame(world);
  await playMoves(world, game, 1);
  discord.intercept = async ({ route, withBotToken }, proceed) => {
    if (!withBotToken) return proceed();
    if (route.startsWith("POST")) await proceed();
    return new Response("", { status: 502 });
  };
  await playMoves(world, game, 1);
  await deleteData(one);
  await world.pass(2 * MINUTE);
  discord.intercept = undefined;
  await world.pass(HOUR);
  expect(await tracesOf(world, one)).toEqual([]);
});

describe("an item that cannot be read", () => {
  const ITEMS = {
    "an event": ({ event }) => eventKey(event.id),
    "a live game": ({ live }) => matchKey(live.id),
    "a finished game": ({ over }) => matchKey(over.id),
    "a server's calendar": ({ server }) => ({ pk: `server#${server.guildId}`, sk: "calendar" }),
    "a lobby": ({ server }) => ({ pk: `lobby#${server.id}`, sk: "lobby" }),
    "an opponent": ({ two }) => playerKey(two.id),
  };

  async function deletionWith(keyOf) {
    const world = await createWorld();
    const { one, two, three, table } = world;
    const over = await finishGame(world, { back: three });
    const live = await startGame(world);
    await playMoves(world, live, 2);
    const event = await startEvent(world, { by: one, players: [one, two], format: "round-robin" });
    await one.run("downfall challenge");
    const key = keyOf({ ...world, over, live, event });
    const whole = await get(table, key);
    await put(table, { ...whole, format: 99 });
    await deleteData(one);
    await world.pass(3 * MINUTE);
    return { world, key, whole, live };
  }

  function takeReports({ failures }) {
    const reports = failures.splice(0);
    expect(reports).not.toEqual([]);
    expect(reports.filter((report) => !report.includes("UnreadableItem"))).toEqual([]);
  }

  test.each(Object.keys(ITEMS))("is all that is left, until it is mended: %s", async (what) => {
    const { world, key, whole, live } = await deletionWith(ITEMS[what]);
    const { one, operator, table } = world;
    const status = async () => (await operator.run("downfall-admin status")).message.content;
    const item = `${key.pk} ${key.sk}`;
    const items = (await tracesOf(world, one)).filter((trace) => /^\w+#/.test(trace));
    expect(items.filter((left) => left !== item && !left.startsWith("leftover#"))).toEqual([]);
    expect((await status()).replaceAll("\\", "")).toContain(item);
    expect(JSON.stringify(await judgeOwed("prod", table))).toContain(item);

    await put(table, whole);
    await world.pass(HOUR);
    takeReports(world);
    expect(await tracesOf(world, one)).toEqual([]);
    expect((await matchOf(world, live.id)).ending).toMatchObject({ winner: "back" });
    expect(await status()).toBe(en.admin.nothingOwed);
  });

  test.each([
    ["is corrupt", (table, item) => put(table, { ...item, data: "{" })],
    ["is from a newer release", (table, item) => put(table, { ...item, format: 99 })],
  ])("that is their own, and %s, goes with all the rest", async (_, damage) => {
    const world = await createWorld();
    const { one, two, three, operator, table } = world;
    await finishGame(world, { back: three });
    const live = await startGame(world);
    await playMoves(world, live, 2);
    const others = await startGame(world, { front: two, back: three });
    await startEvent(world, { by: one, players: [one, two], format: "round-robin" });
    await three.run("downfall challenge", { opponent: one });
    await one.run("downfall challenge");
    await one.run("downfall solo");
    await share(one, "stats");
    await damage(table, await get(table, playerKey(one.id)));

    await deleteData(one);
    expect(one.sees().at(-1).content).toBe(en.data.deleting);
    await world.pass(5 * MINUTE);
    takeReports(world);
    expect(await tracesOf(world, one)).toEqual([]);
    expect((await matchOf(world, live.id)).ending).toMatchObject({ winner: "back" });
    expect((await matchOf(world, others.id)).ending).toBeNull();
    expect((await readPlayer(table, two.id)).tally).toMatchObject({ wins: 2, losses: 0 });
    expect((await operator.run("downfall-admin status")).message.content).toBe(
      en.admin.nothingOwed,
    );
  });

  test("that is their own hides no game whose result was waiting for it", async () => {
    const world = await createWorld();
    const { one, two, table } = world;
    const game = await startGame(world);
    await playMoves(world, game, 2);
    await put(table, { ...(await get(table, playerKey(one.id))), data: "{" });
    await resign(two, game.id);
    await deleteData(one);
    await world.pass(5 * MINUTE);
    takeReports(world);
    expect(await tracesOf(world, one)).toEqual([]);
    expect((await matchOf(world, game.id)).players.front).toEqual({ kind: "departed" });
    expect((await readPlayer(table, two.id)).tally).toMatchObject({ losses: 1 });
  });

  test("that was their own hides no game that an event gave them meanwhile", async () => {
    const world = await createWorld();
    const { one, two, table } = world;
    await openEvent(world, { players: [one, two], starts: 1 });
    const whole = await get(table, playerKey(one.id));
    await put(table, { ...whole, format: 99 });
    await world.pass(HOUR + MINUTE);
    await put(table, whole);
    await world.pass(HOUR);
    await deleteData(one);
    await world.pass(HOUR);
    takeReports(world);
    expect(await tracesOf(world, one)).toEqual([]);
  });

  test("that was their own costs them no result of such a game", async () => {
    const world = await createWorld();
    const { one, two, table } = world;
    await openEvent(world, { players: [one, two], starts: 1 });
    const whole = await get(table, playerKey(one.id));
    await put(table, { ...whole, format: 99 });
    await world.pass(HOUR + MINUTE);
    await put(table, whole);
    await world.pass(HOUR);
    await resign(two, (await readPlayer(table, two.id)).open[0].id);
    await world.pass(HOUR);
    takeReports(world);
    expect(await readPlayer(table, one.id)).toMatchObject({ tally: { wins: 1 }, open: [] });
  });

  test("locks nobody out, and is let go once it is removed", async () => {
    const { world, key } = await deletionWith(ITEMS["a finished game"]);
    const { one, table } = world;
    const solo = gameIdOf((await one.run("downfall solo")).message);
    await remove(table, key);
    await world.pass(10 * MINUTE);
    takeReports(world);
    expect((await matchOf(world, solo)).ending).toBeNull();
    const left = (await everything(world)).filter(({ sk }) => /^(leftover|versus)/.test(sk));
    expect(left).toEqual([]);
  });
});

test("a card from a time when the bot was out of the server loses the name too", async () => {
  const world = await createWorld();
  const { one, two, discord, server } = world;
  discord.removeBot(server, { installedBy: [one, two] });
  await finishGame(world);
  discord.inviteBot(server);
  await deleteData(one);
  await world.pass(2 * DAY);
  expect(await tracesOf(world, one)).toEqual([]);
});
