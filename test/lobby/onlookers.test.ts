import { expect, test } from "vitest";
import { customId } from "../../src/discord/controls.ts";
import { changePlayer, readPlayer } from "../../src/player/kinds/players.ts";
import { putRanks } from "../../src/ranking/kinds.ts";
import { DAY, MINUTE } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { gameIdOf, labels, playMoves, resign, startGame } from "../support/playing.ts";
import { solveToday } from "../support/puzzling.ts";
import { BOTH_WAYS, createWorld, everything } from "../support/world.ts";

const postsIn = (user, place) =>
  user.sees(place).filter(({ components }) => JSON.stringify(components).includes(":result"));

async function finished(world, options) {
  const game = await startGame(world, options);
  await playMoves(world, game, 2);
  await resign(game.front, game.id, game.place);
  return game;
}

test("Watch tells anyone in the channel the public facts, and the card is left alone", async () => {
  const world = await createWorld();
  const { one, three, discord } = world;
  const game = await startGame(world);
  const card = structuredClone(discord.message(game.card.id));
  await one.run("downfall turn", { move: "2-1" });
  expect(discord.message(card.id)).toEqual(card);
  const { message, ephemeral } = await three.press(card, "Watch");
  expect([ephemeral, message.attachments]).toEqual([true, []]);
  expect(message.content).toMatch(/\*\*Two\*\* to move · time runs out <t:\d+:R>/);
  expect(message.content).toContain("1. **One** turned wheel 2 anticlockwise by 1 notch.");
});

test("a result is posted once, silently, and replays for anyone there but nowhere else", async () => {
  const world = await createWorld();
  const { one, two, three, discord, server } = world;
  const { id, card } = await finished(world);
  await world.pass(DAY);
  const [post, ...more] = postsIn(three, server);
  expect(more).toEqual([]);
  expect(post).toMatchObject({ flags: 4096, pings: [], attachments: [{ filename: "replay.gif" }] });
  expect(post.content).toContain("🏆 **Two** won. **One** resigned.");
  expect(post.content).toContain("**Two** 1662 (+162)");
  expect(post.attachments[0].description).toContain("Two");
  for (const message of [post, discord.message(card.id)])
    expect((await three.press(message, "Replay")).message.attachments).not.toEqual([]);

  const other = discord.addChannel(server, "other");
  const { message: there } = await three.run("downfall rules", {}, other);
  for (const name of ["watch", "replay"]) {
    const ask = async (game) =>
      (await three.forge(there, customId(name, { id: game, version: 1 }))).message;
    expect((await ask(id)).content).toBe((await ask("00000000")).content);
  }
  for (const user of [one, two]) expect(user.notifications).not.toContainEqual(post);
});

test("no result is posted for a game without one, or where posts are off", async () => {
  const world = await createWorld();
  await resign(world.one, (await startGame(world)).id);
  await world.manager.run("downfall-admin setup", { results: false });
  await finished(world);
  await world.manager.run("downfall-admin setup", { results: true });
  await world.pass(DAY);
  expect(postsIn(world.three, world.server)).toEqual([]);
});

test("a post whose answer was lost is not made again", async () => {
  const world = await createWorld();
  const { discord, clock, server } = world;
  let downUntil = 0;
  discord.intercept = async ({ route, path, withBotToken }, proceed) => {
    if (!downUntil && route.startsWith("POST") && path === `/channels/${server.id}/messages`) {
      downUntil = clock.now() + 20 * MINUTE;
      await proceed();
    }
    return withBotToken && clock.now() < downUntil ? new Response("", { status: 502 }) : proceed();
  };
  await finished(world);
  await world.pass(DAY);
  expect(postsIn(world.three, server)).toHaveLength(1);
});

test("a deleted player leaves the result posts, the queue and the month", async () => {
  const world = await createWorld();
  const { one, three, server } = world;
  await finished(world);
  await one.run("downfall play");
  const { message: data } = await one.run("downfall my-data");
  const { months } = JSON.parse(Buffer.from(data.attachments[0].bytes));
  expect(months).toMatchObject([
    { server: server.guildId, month: "2027-03", tally: { losses: 1 } },
  ]);
  await one.press((await one.press(data, "Delete my data")).message, ({ style }) => style === 4);
  await world.pass(2 * DAY);
  const [post] = postsIn(three, server);
  expect(JSON.stringify({ ...post, origin: 0 })).not.toContain("One");
  expect(post.content).toContain(en.formerPlayer);
  expect(JSON.stringify(await everything(world))).not.toContain(one.id);
});

test.each(BOTH_WAYS)("a game against the computer can be shared, $way", async ({ lag }) => {
  const world = await createWorld({ lag });
  const { one, three, server, discord } = world;
  const id = gameIdOf((await one.run("downfall solo", { mode: "quick" })).message);
  await one.run("downfall turn", { move: "1+1" });
  const { message: final } = await resign(one, id);
  await one.press(final, "Share");
  const [post] = postsIn(three, server);
  expect(post.content).toContain(en.share.by({ player: `<@${one.id}>` }));
  expect(labels(discord.message(final.id))).toContain("Share");
  expect((await three.press(post, "Replay")).message.attachments).not.toEqual([]);

  const { message: inDm } = await one.run("downfall board", { game: id }, one.dm);
  expect((await one.press(inDm, "Share")).message.content).toBe(en.refusals["share-unseen"]);
});

test("stats and the leaderboard can be shared, without the reader's own lines", async () => {
  const world = await createWorld();
  await finished(world);
  for (const name of ["stats", "leaderboard"]) {
    const { message } = await world.two.run(`downfall ${name}`);
    const posted = await world.two.press(message, "Share");
    expect([posted.ephemeral, posted.message.pings]).toEqual([false, []]);
    expect(posted.message.content).toContain("1662");
    expect([message.content, posted.message.content].map((text) => text.includes("You "))).toEqual([
      name === "leaderboard",
      false,
    ]);
  }
});

test.each(BOTH_WAYS)("what a player shared goes with their data, $way", async ({ lag }) => {
  const world = await createWorld({ lag });
  const { one, two, three, discord, server } = world;
  const gone = discord.addChannel(server, "gone");
  const share = async (user, place) =>
    user.press((await user.run("downfall stats", {}, place)).message, "Share");
  for (const [user, place] of [[one], [two], [one, gone]]) await share(user, place);
  await one.press(await solveToday(one), "Share");
  discord.deleteChannel(gone);
  expect(three.sees(server)).toHaveLength(3);

  const { message: data } = await one.run("downfall my-data");
  expect(JSON.parse(Buffer.from(data.attachments[0].bytes)).player.shared).toHaveLength(3);
  discord.intercept = ({ withBotToken }, proceed) =>
    withBotToken ? new Response("", { status: 502 }) : proceed();
  await one.press((await one.press(data, "Delete my data")).message, ({ style }) => style === 4);
  discord.intercept = undefined;
  await world.pass(MINUTE);
  expect(three.sees(server).map(({ content }) => content.split("\n")[0])).toEqual([`<@${two.id}>`]);
  expect(JSON.stringify(await everything(world))).not.toContain(one.id);
});

test("settled ratings come first, a reader far down sees their place, and a month starts afresh", async () => {
  const world = await createWorld();
  const { one, table, server, clock } = world;
  await finished(world);
  const board = async (period) =>
    (await one.run("downfall leaderboard", { period })).message.content;
  for (let n = 1; n <= 45; n++) {
    const rating = { rating: 1400 - n, deviation: 80, volatility: 0.06 };
    const settled = {
      name: `Regular ${n}`,
      rating,
      ratedAt: clock.now(),
      servers: [server.guildId],
    };
    await changePlayer(table, `${n}`, (player) => ({ ...player, ...settled }));
    await putRanks(table, await readPlayer(table, `${n}`));
  }
  expect(await board("all")).toContain("\n1. **Regular 1** · 1399 ·");
  expect(await board("all")).toContain(en.leaderboard.own.all({ place: 47, rating: "1338?" }));
  expect(await board("all")).toContain(en.leaderboard.record.all);
  expect(await board("month")).toContain("\n1. **Two** · 1 point · 1 win");

  await world.pass(31 * DAY);
  expect(await board("month")).toBe(en.leaderboard.nobody.month);
  await finished(world, { front: world.two, back: one });
  expect(await board("month")).toContain("\n1. **One** · 1 point · 1 win, 0 losses");
});

test("a result that a frozen worker posts late is cleared away", async () => {
  const world = await createWorld();
  const { discord, clock, cloud, server, three } = world;
  discord.intercept = async ({ payload }, proceed) => {
    if (JSON.stringify(payload ?? "").includes(":result")) {
      discord.intercept = undefined;
      clock.advance(MINUTE);
      await cloud.sweep();
      // Long enough for Discord to forget the nonce.
      clock.advance(10 * MINUTE);
    }
    return proceed();
  };
  await finished(world);
  await world.pass(5 * MINUTE);
  expect(postsIn(three, server)).toHaveLength(1);
  expect(world.failures.splice(0)).toEqual([expect.stringContaining("The lease ran out.")]);
});

test("a result whose answer is lost is not posted again where the bot cannot look for it", async () => {
  const world = await createWorld();
  const { discord, server, clock, three } = world;
  discord.deny(server, "ReadMessageHistory");
  discord.intercept = async ({ payload }, proceed) => {
    const response = await proceed();
    return JSON.stringify(payload ?? "").includes(":result")
      ? new Response("", { status: 502 })
      : response;
  };
  await finished(world);
  discord.intercept = (_call, proceed) => proceed();
  clock.advance(DAY);
  await world.sweep();
  expect(postsIn(three, server)).toHaveLength(1);
});
