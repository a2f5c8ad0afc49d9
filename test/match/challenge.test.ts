import { describe, expect, test } from "vitest";
import { readPlayer } from "../../src/player/kinds/players.ts";
import { DAY, MINUTE, WEEK } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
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

async function expectRefusal(world, act, code) {
  const before = await everything(world);
  const outcome = await act();
  expect(outcome.message.content).toBe(en.refusals[code]);
  expect(outcome.ephemeral).toBe(true);
  expect(await everything(world)).toEqual(before);
}

describe.each(BOTH_WAYS)("a challenge, $way", ({ lag }) => {
  test("is public, pings only the person named, and becomes the game's card", async () => {
    const world = await createWorld({ lag });
    const { one, two, three, discord } = world;
    const { message, ephemeral } = await one.run("downfall challenge", {
      opponent: two,
      first: "opponent",
    });
    expect(ephemeral).toBe(false);
    expect(message.pings).toEqual([two.id]);
    expect(labels(message)).toEqual(["Accept", "Decline", "Withdraw"]);
    expect(two.sees(two.dm)).toEqual([]);

    await expectRefusal(world, () => three.press(message, green), "not-invited");
    await expectRefusal(world, () => three.press(message, "Decline"), "not-invited");
    await expectRefusal(world, () => one.press(message, green), "own-challenge");
    await expectRefusal(world, () => two.press(message, "Withdraw"), "not-challenger");

    await two.press(message, green);
    const card = discord.message(message.id);
    expect(card.content).toContain("Classic · 3 days a move · rated");
    expect(labels(card)).toEqual(["My board", "Watch"]);
    expect(card.attachments).toEqual([]);
    expect((await matchOf(world, gameIdOf(card))).players.front.id).toBe(two.id);

    const board = await one.press(card, "My board");
    expect(board.ephemeral).toBe(true);
    expect(board.message.attachments[0].description).toContain("Green 1");
    await expectRefusal(world, () => three.press(card, "My board"), "not-a-player");
  });

  test.each([
    ["two", "Decline", "was declined"],
    ["one", "Withdraw", "was withdrawn"],
  ])("is closed when %s presses %s", async (who, label, said) => {
    const world = await createWorld({ lag });
    const { one, two, discord, table } = world;
    const { message } = await one.run("downfall challenge", { opponent: two });
    await world[who].press(message, label);
    expect(discord.message(message.id).content).toContain(said);
    expect(labels(discord.message(message.id))).toEqual([]);
    await expectRefusal(world, () => two.press(message, green), "challenge-closed");
    expect((await readPlayer(table, one.id)).open).toEqual([]);
    expect((await readPlayer(table, two.id)).invited).toEqual([]);
  });

  test("with no opponent goes to exactly one of two who accept together", async () => {
    const world = await createWorld({ lag });
    const { one, two, three, discord } = world;
    const { message } = await one.run("downfall challenge");
    const drafts = [two, three].map((user) => user.draft.press(message, green));
    world.clock.advance(lag);
    world.lag = 0;
    const outcomes = await Promise.all(drafts.map((draft) => discord.send(draft)));
    const refused = outcomes.map((o) => o.message.content === en.refusals["challenge-closed"]);
    expect(refused.filter(Boolean)).toHaveLength(1);
    const { players } = await matchOf(world, gameIdOf(message));
    const winner = refused[0] ? three : two;
    expect([players.front.id, players.back.id].sort()).toEqual([one.id, winner.id].sort());
  });

  test("is refused kindly for oneself, a bot, and in the bot's DMs", async () => {
    const world = await createWorld({ lag });
    const { one, two, discord } = world;
    const challenge = (opponent, place) => () => one.run("downfall challenge", { opponent }, place);
    await expectRefusal(world, challenge(one), "challenge-self");
    await expectRefusal(world, challenge(discord.addUser("Robot", { bot: true })), "challenge-bot");
    await expectRefusal(world, challenge(two, one.dm), "challenge-in-dm");
  });

  test("from a blocked player is refused until they are unblocked", async () => {
    const world = await createWorld({ lag });
    const { one, two } = world;
    await one.run("downfall challenge", { opponent: two });
    await two.run("downfall block", { player: one });
    expect((await two.run("downfall games")).message.content).toBe(en.games.none);
    await expectRefusal(world, () => one.run("downfall challenge", { opponent: two }), "blocked");
    const { message: open } = await two.run("downfall challenge");
    await expectRefusal(world, () => one.press(open, green), "blocked");
    await two.run("downfall unblock", { player: one });
    expect((await one.run("downfall challenge", { opponent: two })).ephemeral).toBe(false);
  });

  test("can be found in the list of games and accepted there, and then gets a card", async () => {
    const world = await createWorld({ lag });
    const { one, two, three } = world;
    await one.run("downfall challenge", { opponent: two });
    const { message: list } = await two.run("downfall games");
    expect(list.content).toContain("Challenge from **One**");
    const { message: challenge } = await two.pick(list, /Challenge from One/);
    await two.press(challenge, green);
    expect(labels(three.sees().at(-1))).toEqual(["My board", "Watch"]);
  });
});

test("an unanswered challenge lapses after a week, and is then forgotten", async () => {
  const world = await createWorld();
  const { one, two, table } = world;
  const { message } = await one.run("downfall challenge", { opponent: two });
  await world.pass(WEEK - MINUTE);
  expect((await readPlayer(table, one.id)).open).toHaveLength(1);
  await world.pass(2 * MINUTE);
  expect((await readPlayer(table, one.id)).open).toEqual([]);
  await expectRefusal(world, () => two.press(message, green), "challenge-closed");
  await world.pass(DAY);
  expect(await matchOf(world, gameIdOf(message))).toBeUndefined();
  expect(await world.cloud.nextDue()).toBeUndefined();
});

test("a player has 50 games and challenges at most, and being challenged takes no place", async () => {
  const world = await createWorld();
  const { one, two } = world;
  const { message: received } = await two.run("downfall challenge", { opponent: one });
  const sent = [];
  for (let n = 0; n < 50; n++) sent.push((await one.run("downfall challenge")).message);
  expect(sent.every((message) => !message.onlyFor)).toBe(true);
  await expectRefusal(world, () => one.run("downfall challenge"), "too-many-games");
  await expectRefusal(world, () => one.run("downfall solo"), "too-many-games");
  await expectRefusal(world, () => one.press(received, green), "too-many-games");

  const { message: page } = await one.run("downfall games");
  expect(page.content.split("\n")[1]).toContain("Challenge from **Two**");
  const { message: next } = await one.press(page, "More");
  expect(next.content.match(/Your challenge/g)).toHaveLength(10);

  const { message: own } = await one.run("downfall resign", { game: gameIdOf(sent[0]) });
  await one.press(own, "Withdraw");
  await one.press(received, green);
  expect((await matchOf(world, gameIdOf(received))).kind).toBe("started");
});

describe.each(["a server", "a group DM"])("installed only to a user, in %s", (where) => {
  test("the card warns, is enough to play on, and shows the result when pressed", async () => {
    const world = await createWorld();
    const { one, two, discord } = world;
    const installedBy = [one];
    const place =
      where === "a server" ? discord.addServer({ installedBy }) : discord.addGroup({ installedBy });
    two.closeDms(50278);
    const game = await startGame(world, { place });
    const card = discord.message(game.card.id);
    expect(card.content).toContain(en.card.mayNotArrive);

    await playMoves(world, game, 1);
    const { message: board } = await two.press(card, "My board");
    const { message: preview } = await two.pick(board, () => true);
    await two.press(preview, green);
    expect((await matchOf(world, game.id)).record.moves).toHaveLength(2);

    await resign(one, game.id, place);
    expect(dmBoard(one, game.id).content).toContain("You lost");
    expect(
      discord.calls.filter((call) => call.withBotToken && call.path.includes(place.id)),
    ).toEqual([]);
    await two.press(card, "My board");
    expect(discord.message(card.id).content).toContain("**One** resigned");
    expect(discord.message(card.id).attachments).toHaveLength(1);
  });
});
