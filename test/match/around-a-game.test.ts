import { describe, expect, test } from "vitest";
import { readPlayer } from "../../src/player/kinds/players.ts";
import { MINUTE, WEEK } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import {
  dmBoard,
  gameIdOf,
  labels,
  matchOf,
  playMoves,
  resign,
  startGame,
} from "../support/playing.ts";
import { BOTH_WAYS, createWorld } from "../support/world.ts";

async function underWay(lag) {
  const world = await createWorld({ lag });
  for (const user of [world.one, world.two])
    await user.run("downfall settings", { animation: false });
  const game = await startGame(world);
  await playMoves(world, game, 2);
  const press = (user, label) => user.press(dmBoard(user, game.id), label);
  return { world, game, press, ...world };
}

describe.each(BOTH_WAYS)("$way", ({ lag }) => {
  test("a draw is offered, notified and accepted", async () => {
    const { world, game, press, one, two } = await underWay(lag);
    await one.run("downfall draw");
    expect(two.notifications.at(-1).content).toContain("offers a draw");
    await press(two, "Accept draw");
    expect((await matchOf(world, game.id)).ending).toMatchObject({
      reason: "agreed",
      aborted: false,
    });
    expect(one.notifications.at(-1).content).toContain("A draw");
    expect((await readPlayer(world.table, one.id)).tally).toEqual({ wins: 0, losses: 0, draws: 1 });
  });

  test("a draw offer can be declined, lapses with a move, and cannot be repeated at once", async () => {
    const { world, game, press, one, two } = await underWay(lag);
    await press(one, "Offer draw");
    await press(two, "Decline draw");
    expect(dmBoard(one, game.id).content).toContain(en.board.drawDeclined);
    expect((await one.run("downfall draw")).message.content).toContain(
      en.refusals["draw-too-soon"],
    );

    await press(two, "Offer draw");
    const offered = dmBoard(one, game.id);
    await playMoves(world, game, 1);
    expect(labels(dmBoard(one, game.id))).not.toContain("Accept draw");
    await one.press(offered, "Accept draw");
    expect((await matchOf(world, game.id)).ending).toBeNull();
  });

  test("a rematch swaps seats and keeps the score", async () => {
    const { world, game, press, one, two } = await underWay(lag);
    await resign(two, game.id);
    await press(one, "Rematch");
    expect(two.notifications.at(-1).content).toContain("offers a rematch");
    const { message } = await press(two, "Accept rematch");
    const id = gameIdOf(message);
    const rematch = await matchOf(world, id);
    expect([rematch.players.front.id, rematch.terms.mode]).toEqual([two.id, "quick"]);
    expect(rematch.record.offsets).not.toEqual((await matchOf(world, game.id)).record.offsets);
    expect(two.sees(two.dm).filter((m) => gameIdOf(m) === id && m.attachments[0])).toHaveLength(1);
    expect(dmBoard(one, id).content).toContain("Seats have changed: you now have the back");
    expect(dmBoard(one, id).content).toContain("score 1–0");
    expect(dmBoard(two, id).content).toContain("score 0–1");
    expect(gameIdOf((await press(one, "Go to the rematch")).message)).toBe(id);
    expect(gameIdOf(world.three.sees().at(-1))).toBe(id);
  });

  test("a rematch is offered once only", async () => {
    const { game, press, one, two } = await underWay(lag);
    await resign(two, game.id);
    const final = dmBoard(one, game.id);
    await press(one, "Rematch");
    await press(two, "No thanks");
    const notices = two.notifications.length;
    expect((await one.press(final, "Rematch")).message.content).toContain(
      en.refusals["no-rematch"],
    );
    expect(two.notifications).toHaveLength(notices);
  });
});

test("a rematch cannot be accepted by someone who has since been blocked", async () => {
  const { game, press, one, two } = await underWay(0);
  await resign(two, game.id);
  await press(one, "Rematch");
  await one.run("downfall block", { player: two });
  expect((await press(two, "Accept rematch")).message.content).toBe(en.refusals.blocked);
});

test("a block stops invitations both ways, and reminds the blocker of it", async () => {
  const { game, press, one, two } = await underWay(0);
  await resign(two, game.id);
  const { message: blocked } = await one.run("downfall block", { player: two });
  const notices = [one, two].map((user) => user.notifications.length);
  expect((await press(two, "Rematch")).message.content).toBe(en.refusals.blocked);
  expect((await press(one, "Rematch")).message.content).toBe(blocked.content);
  const { message, ephemeral } = await one.run("downfall challenge", { opponent: two });
  expect([message.content, ephemeral]).toEqual([blocked.content, true]);
  expect([one, two].map((user) => user.notifications.length)).toEqual(notices);
});

test("a server's manager cannot stop their own rated game to save it from being lost", async () => {
  const world = await createWorld();
  const { manager } = world;
  const game = await startGame(world, { front: manager });
  await playMoves(world, game, 2);
  const { message } = await manager.run("downfall-admin end", { game: game.id, reason: "Losing" });
  expect(message.content).toBe(en.refusals["own-game"]);
  expect((await matchOf(world, game.id)).ending).toBeNull();
});

test.each([
  [WEEK - MINUTE, false],
  [WEEK, true],
])("a rematch is open for a week: after %i ms, refused is %s", async (wait, refused) => {
  const { world, game, press, one, two } = await underWay(0);
  await resign(two, game.id);
  await world.pass(wait);
  const { content } = (await press(one, "Rematch")).message;
  expect(content.includes(en.refusals["no-rematch"])).toBe(refused);
});

test("a player who turns DMs off is mentioned instead, by one message that replaces the last", async () => {
  const { world, game, one, two } = await underWay(0);
  await two.run("downfall settings", { dms: false });
  await playMoves(world, game, 3);
  expect(two.sees(two.dm)).toEqual([]);
  const mentions = one.sees().filter(({ content }) => content.includes("it is your move"));
  expect(mentions).toMatchObject([{ pings: [two.id], attachments: [] }]);
  expect((await two.press(mentions[0], "My board")).ephemeral).toBe(true);
});

test("Resign and then Keep playing leaves no second board", async () => {
  const world = await createWorld();
  const { one, discord } = world;
  const { id } = await startGame(world);
  const { message: question } = await one.press(dmBoard(one, id), "Resign");
  await one.press(question, "Keep playing");
  expect(discord.message(question.id)).toMatchObject({
    content: en.resign.cancelled,
    components: [],
    attachments: [],
  });
  expect(dmBoard(one, id).content).toContain("Your move");
});
