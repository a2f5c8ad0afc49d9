import { describe, expect, test } from "vitest";
import { addToHistory } from "../../src/match/kinds/history.ts";
import { readMatch } from "../../src/match/kinds/matches.ts";
import { readPlayer } from "../../src/player/kinds/players.ts";
import { rate, rested, UNRATED } from "../../src/player/model/rating.ts";
import { HOUR, MINUTE, WEEK } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { recordCalls } from "../support/faults.ts";
import {
  dmBoard,
  gameIdOf,
  labels,
  matchOf,
  playMoves,
  resign,
  startGame,
} from "../support/playing.ts";
import { BOTH_WAYS, createWorld, everything } from "../support/world.ts";

async function quietWorld(options) {
  const world = await createWorld(options);
  for (const user of [world.one, world.two, world.three])
    await user.run("downfall settings", { animation: false });
  return world;
}

async function underWay(world, options) {
  const game = await startGame(world, options);
  await playMoves(world, game, 2);
  return game;
}

async function deleteData(user) {
  const { message: data } = await user.run("downfall my-data");
  await user.press((await user.press(data, "Delete my data")).message, "Yes, delete it all");
}

const jsonOf = ({ attachments }) => JSON.parse(Buffer.from(attachments[0].bytes).toString());

test("ratings follow the worked example in Glickman's description of Glicko-2", () => {
  const player = (rating, deviation) => ({ rating, deviation, volatility: 0.06 });
  const after = rate(player(1500, 200), [
    { opponent: player(1400, 30), points: 1 },
    { opponent: player(1550, 100), points: 0 },
    { opponent: player(1700, 300), points: 0 },
  ]);
  expect(after.rating).toBeCloseTo(1464.06, 1);
  expect(after.deviation).toBeCloseTo(151.52, 1);
  expect(after.volatility).toBeCloseTo(0.05999, 4);
});

test("a rating that rests grows less certain each week, up to a newcomer's", () => {
  const settled = { rating: 1500, deviation: 60, volatility: 0.06 };
  expect(rested(settled, WEEK - 1)).toEqual(settled);
  expect(rested(settled, WEEK).deviation).toBeCloseTo(60.9, 1);
  expect(rested(settled, 2000 * WEEK)).toEqual(UNRATED);
});

test.each(BOTH_WAYS)(
  "a rated game shows in stats and its own server's leaderboard, $way",
  async ({ lag }) => {
    const world = await quietWorld({ lag });
    const { one, two, discord, table } = world;
    await resign(two, (await underWay(world)).id);
    await resign(one, (await underWay(world, { rated: false })).id);
    await resign(one, (await startGame(world)).id);
    expect((await readPlayer(table, one.id)).rating).toEqual(
      rate(UNRATED, [{ opponent: UNRATED, points: 1 }]),
    );
    expect((await readPlayer(table, two.id)).rating).toEqual(
      rate(UNRATED, [{ opponent: UNRATED, points: 0 }]),
    );

    const said = async (...words) => (await two.run(...words)).message.content;
    expect(await said("downfall stats", { player: one })).toBe(
      "**One**\nRating **1662** (provisional)\nAgainst people, rated or not: 1 win, 1 loss, 0 draws\nYou against them: 1 win, 1 loss, 0 draws",
    );
    expect(await said("downfall leaderboard")).toMatch(
      /1\. \*\*One\*\* · 1662.*\n2\. \*\*Two\*\* · 1338/,
    );
    expect(await said("downfall leaderboard", {}, discord.addServer())).toContain("Nobody");
  },
);

test("two of a player's games that end together both count, once", async () => {
  const world = await quietWorld();
  const { one, two, three, discord, table } = world;
  const games = [await underWay(world), await underWay(world, { back: three })];
  const drafts = [];
  for (const [n, user] of [two, three].entries()) {
    const { message } = await user.run("downfall resign", { game: games[n].id });
    drafts.push(() => user.draft.press(message, "Yes, end it"));
  }
  await Promise.all(drafts.map((draft) => discord.send(draft())));
  await world.pass(10 * MINUTE);
  const win = [{ opponent: UNRATED, points: 1 }];
  expect(await readPlayer(table, one.id)).toMatchObject({
    open: [],
    tally: { wins: 2, losses: 0, draws: 0 },
    rating: rate(rate(UNRATED, win), win),
  });
});

test("a game keeps nobody's rating once one of its players has left", async () => {
  const world = await createWorld();
  const game = await startGame(world);
  await playMoves(world, game, 2);
  await resign(world.one, game.id);
  await deleteData(world.one);
  const { ledger } = await readMatch(world.table, game.id);
  expect(ledger).toMatchObject({ counted: true, ratings: null });
});

test("finished games are paged, newest first", async () => {
  const world = await quietWorld();
  const { one } = world;
  const ids = [];
  for (let n = 0; n < 12; n++) {
    const { message } = await one.run("downfall solo");
    ids.unshift(/game `(\w+)`/.exec(message.content)[1]);
    await resign(one, ids[0]);
  }
  const listed = ({ content }) => [...content.matchAll(/`(\w{8})`/g)].map(([, id]) => id);
  const { message: first } = await one.press(
    (await one.run("downfall games")).message,
    "Finished games",
  );
  world.lag = 2000;
  const { message: second } = await one.press(first, "More");
  expect([listed(first), listed(second)]).toEqual([ids.slice(0, 10), ids.slice(10)]);
  expect(labels(second)).toEqual(["Current games"]);
  expect((await one.press(second, "Current games")).message.content).toContain("You have no games");
  world.lag = 0;
  const { choices } = await one.autocomplete("downfall replay", { game: "" });
  expect(choices.map(({ value }) => value)).toEqual(ids);
});

test("my-data holds finished records, and of a live game only the player's view", async () => {
  const world = await quietWorld();
  const { one, two } = world;
  const over = await underWay(world);
  await resign(two, over.id);
  const live = await underWay(world);
  const { message, ephemeral } = await one.run("downfall my-data");
  expect(ephemeral).toBe(true);
  const { player, games } = jsonOf(message);
  expect(player).toMatchObject({ id: one.id, tally: { wins: 1 } });
  expect(games.find(({ id }) => id === over.id)).toMatchObject(
    (await matchOf(world, over.id)).record,
  );
  const own = JSON.stringify(games.find(({ id }) => id === live.id));
  expect(own).toContain("R3");
  expect(own).not.toMatch(/offsets|"G\d"/);
});

test("deleting one's data resigns live games, and leaves no trace that a worker brings back", async () => {
  const world = await quietWorld();
  const { one, two, three, table } = world;
  const over = await underWay(world);
  await resign(two, over.id);
  const live = await underWay(world, { back: three });
  const solo = gameIdOf((await one.run("downfall solo")).message);
  await one.run("downfall challenge");
  await two.run("downfall challenge", { opponent: one });
  await one.press(dmBoard(one, over.id), "Rematch");

  await deleteData(one);
  await world.pass(2 * MINUTE);

  expect(await matchOf(world, live.id)).toMatchObject({
    ending: { reason: "resigned", winner: "back" },
    players: { front: { kind: "departed" } },
  });
  expect(dmBoard(three, live.id).content).toContain("A former player");
  expect((await readPlayer(table, three.id)).tally.wins).toBe(1);
  expect((await two.run("downfall leaderboard")).message.content).not.toContain("One");
  expect((await one.run("downfall replay", { game: over.id }, one.dm)).message.attachments).toEqual(
    [],
  );
  // A closed challenge is kept for a day.
  await world.pass(25 * HOUR);
  expect(await matchOf(world, solo)).toBeUndefined();
  const stored = JSON.stringify(await everything(world));
  for (const trace of [one.id, one.dm.id, "One"]) expect(stored).not.toContain(trace);
  expect(await world.cloud.nextDue()).toBeUndefined();

  for (const user of [two, three]) await deleteData(user);
  await world.pass(25 * HOUR);
  // The server remembers which of its channels has had a queue, which names nobody.
  expect((await everything(world)).map(({ sk }) => sk)).toEqual(["server"]);
});

test.each(BOTH_WAYS)("the answer to a deletion replaces its question, $way", async ({ lag }) => {
  const world = await quietWorld({ lag });
  const { one, table } = world;
  const { message: data } = await one.run("downfall my-data");
  const answer = async (label) => {
    const { message: question } = await one.press(data, "Delete my data");
    const { message } = await one.press(question, label);
    expect([message.id, labels(message)]).toEqual([question.id, []]);
    return [message.content, (await readPlayer(table, one.id)).settings.animation];
  };
  expect(await answer("Keep it")).toEqual([en.data.kept, false]);
  expect(await answer("Yes, delete it all")).toEqual([en.data.deleting, true]);
});

/** One real game, behind that many rows that lead nowhere. */
async function longHistory(rows) {
  const world = await quietWorld();
  const { one, table, clock } = world;
  const oldest = gameIdOf((await one.run("downfall solo")).message);
  await resign(one, oldest);
  for (let n = 0; n < rows; n++) await addToHistory(table, one.id, { id: `${n}`, at: clock.now() });
  return { world, one, oldest };
}

test("my-data sends 250 finished games to a file", async () => {
  const { one, oldest } = await longHistory(250);
  const { message: first } = await one.run("downfall my-data");
  const { message: older } = await one.press(first, "Older games");
  expect(jsonOf(older).games).toMatchObject([{ id: oldest }]);
  expect(labels(older)).toEqual(["Delete my data"]);
});

test("a history that takes the worker several steps is deleted to its last row", async () => {
  const { world, one } = await longHistory(30);
  await deleteData(one);
  expect(JSON.stringify(await everything(world))).not.toContain(one.id);
});

test("both boards and the card show each rating change", async () => {
  const world = await createWorld();
  const game = await startGame(world);
  await playMoves(world, game, 2);
  await resign(world.one, game.id);
  const boards = [world.one, world.two].map((user) => dmBoard(user, game.id));
  for (const { content } of [...boards, world.discord.message(game.card.id)])
    expect(content).toContain("Ratings: **One** 1338 (−162) · **Two** 1662 (+162)");
});

describe("the rating change", () => {
  const CHANGE = "Ratings: **One** 1338 (−162) · **Two** 1662 (+162)";

  test("is in the mention of a player with no DMs, and a press away for whoever ended the game", async () => {
    const world = await createWorld();
    const { one, two } = world;
    for (const user of [one, two]) await user.run("downfall settings", { dms: false });
    const { message } = await resign(one, (await underWay(world)).id);
    expect(two.notifications.at(-1).content).toContain(CHANGE);
    expect(message.content).toContain(en.ending.ratingsToCome);
    const { message: refreshed } = await one.press(message, "Refresh");
    expect(refreshed.content).toContain(CHANGE);
    expect(refreshed.content).not.toContain(en.ending.ratingsToCome);
    expect(labels(refreshed)).not.toContain("Refresh");
  });

  test("is not promised for a game that changes none", async () => {
    const world = await createWorld();
    for (const { id } of [await underWay(world, { rated: false }), await startGame(world)])
      expect(labels((await resign(world.one, id)).message)).not.toContain("Refresh");
  });

  test.each(BOTH_WAYS)(
    "comes by itself to the DM board that ended the game, $way",
    async ({ lag }) => {
      const world = await createWorld({ lag });
      const { one, two } = world;
      const { id } = await underWay(world);
      await one.press(dmBoard(one, id), "Offer draw");
      await two.press(dmBoard(two, id), "Accept draw");
      await world.pass(MINUTE);
      expect(dmBoard(two, id).content).toContain("Ratings: **One** 1500");
    },
  );
});

test("a changed name reaches the leaderboard with the next command, and holds up no turn", async () => {
  const world = await createWorld();
  const { one, two, discord } = world;
  const game = await startGame(world);
  await playMoves(world, game, 2);
  await resign(one, game.id);
  const next = await startGame(world);
  const leaderboard = async () => (await two.run("downfall leaderboard")).message.content;

  two.rename("Deux");
  expect(await leaderboard()).toContain("**Deux**");
  one.rename("Un");
  const calls = recordCalls(world.botTable);
  let beforeAnswer = null;
  discord.intercept = ({ route }, proceed) => {
    if (route.endsWith("/callback")) beforeAnswer ??= calls.length;
    return proceed();
  };
  await playMoves(world, next, 1);
  expect(beforeAnswer).toBe(2);
  expect(await leaderboard()).toContain("**Un**");
});
