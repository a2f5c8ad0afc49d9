// With no DM, the mention in the channel stands in for the board, so it must stay true.
import { expect, test } from "vitest";
import { buttonsOf } from "../../src/playground/stand-in/stand-in.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/system/time.ts";
import { deleteData, eventUnderWay } from "../support/events.ts";
import {
  dmBoard,
  dmBoards,
  gameIdOf,
  matchOf,
  playMoves,
  resign,
  startGame,
} from "../support/playing.ts";
import { ticking } from "../support/ticking.ts";
import { createWorld } from "../support/world.ts";

const stamp = (time) => `<t:${Math.floor(time / SECOND)}:R>`;
const isMention = (message) =>
  buttonsOf(message).some(({ custom_id }) => custom_id?.endsWith(":mention"));
const mentionsOf = (user, place) =>
  user.sees(place).filter((it) => isMention(it) && it.content.startsWith(`<@${user.id}>`));

function mentionOf(user, place) {
  const mentions = mentionsOf(user, place);
  expect(mentions).toHaveLength(1);
  return mentions[0];
}

/** One has DMs off, and is to move. */
async function withDmsOff(hours = 72) {
  const started = await ticking(hours);
  await started.one.run("downfall settings", { dms: false });
  const since = started.clock.now() + SECOND;
  await playMoves(started.world, started.game, 2);
  return { ...started, due: since + hours * HOUR };
}

test("a mention names its game, and its deadline follows an absence, a return and an extension", async () => {
  const { world, game, one, operator, clock, due } = await withDmsOff();
  const notices = one.notifications.length;
  expect(mentionOf(one).content).toContain(game.id);
  expect(mentionOf(one).content).toContain(stamp(due));
  const left = clock.now();
  await one.run("downfall away", { days: 10 });
  expect(mentionOf(one).content).toContain(stamp(due + 10 * DAY));
  await world.pass(DAY);
  const absence = clock.now() - left;
  await one.run("downfall away", { days: 0 });
  expect(mentionOf(one).content).toContain(stamp(due + absence));
  await operator.run("downfall-admin extend", { hours: 5 });
  expect(mentionOf(one).content).toContain(stamp(due + absence + 5 * HOUR));
  expect(one.notifications).toHaveLength(notices);
});

test("so is one that was all that was left to do when the 403 came", async () => {
  const { world, game, two, operator, discord, server } = await ticking();
  two.closeDms();
  await playMoves(world, game, 1);
  const before = mentionOf(two).content;
  discord.intercept = ({ path }, proceed) =>
    path.includes(server.id) ? new Response("", { status: 502 }) : proceed();
  await operator.run("downfall-admin extend", { hours: 5 }, operator.dm);
  await world.pass(5 * MINUTE);
  discord.intercept = undefined;
  discord.loseChannel(server);
  await world.pass(HOUR);
  discord.regainChannel(server);
  await world.pass(2 * HOUR);
  const deadlineOn = (content) => Number(/runs out <t:(\d+)/.exec(content)[1]) * 1000;
  expect(deadlineOn(mentionOf(two).content) - deadlineOn(before)).toBe(5 * HOUR);
});

test.each(["early", "on time"])("'is away' goes when the opponent is back %s", async (when) => {
  const { world, one, two } = await ticking();
  await two.run("downfall settings", { dms: false });
  await one.run("downfall away", { days: 2 });
  expect(mentionOf(two).content).toContain("is away");
  await (when === "early" ? one.run("downfall away", { days: 0 }) : world.pass(2 * DAY));
  expect(mentionOf(two).content).not.toContain("is away");
  expect(mentionOf(two).content).toContain("it is their move");
});

test("whoever moves second in an event is told so, and not that their opponent is away", async () => {
  const world = await createWorld();
  const players = [world.one, world.two];
  for (const user of players) await user.run("downfall settings", { dms: false });
  await eventUnderWay(world, { players });
  const said = players.map(
    (user) => /it is (your|their) move|is away/.exec(mentionOf(user).content)[0],
  );
  expect(said.sort()).toEqual(["it is their move", "it is your move"]);
});

test("a player who joined from another channel is still mentioned there after they have moved", async () => {
  const world = await createWorld();
  const { one, two, manager, discord, server } = world;
  const hidden = discord.addChannel(server, "hidden", { members: [one] });
  await one.run("downfall play", {}, hidden);
  await manager.run("downfall-admin setup", { channel: server });
  two.closeDms();
  const id = gameIdOf((await two.run("downfall play")).message);
  const [front, back] =
    (await matchOf(world, id)).players.front.id === one.id ? [one, two] : [two, one];
  await playMoves(world, { id, front, back }, 2);
  await resign(one, id, hidden);
  expect(mentionOf(two).content).toContain("is over");
});

test("a draw offer leaves the mention of the player who is to move, and a move takes it", async () => {
  const { world, game, one, two, due } = await withDmsOff();
  const expectYourMove = () => {
    expect(mentionOf(one).content).toContain("is your move");
    expect(mentionOf(one).content).toContain(stamp(due));
  };
  await one.run("downfall draw");
  expectYourMove();
  await two.press(dmBoard(two, game.id), "Decline draw");
  expect(mentionOf(one).content).toContain("declined");
  expectYourMove();
  await playMoves(world, game, 1);
  expect(mentionsOf(one)).toEqual([]);
});

test("a board and a mention take each other's place as DMs go off and on, with no new notice", async () => {
  const { game, one } = await ticking();
  const notices = one.notifications.length;
  await one.run("downfall settings", { dms: false });
  await one.run("downfall draw");
  expect(dmBoards(one, game.id)).toEqual([]);
  expect(mentionOf(one).content).toContain("it is your move");

  await one.run("downfall settings", { dms: true });
  await one.run("downfall away", { days: 1 });
  expect(dmBoard(one, game.id).content).toContain("Your move");
  expect(mentionsOf(one)).toEqual([]);
  expect(one.notifications).toHaveLength(notices);
});

test("a mention that cannot be edited is replaced, and one whose edit fails is tried again", async () => {
  const world = await createWorld();
  const { discord, one } = world;
  const thread = discord.addThread(world.server);
  await one.run("downfall settings", { dms: false });
  await startGame(world, { place: thread });
  const lengthen = async (days, meddle) => {
    const before = mentionOf(one, thread);
    const { content } = before;
    meddle(before);
    await one.run("downfall away", { days }, one.dm);
    discord.intercept = undefined;
    await world.pass(5 * MINUTE);
    expect(mentionOf(one, thread).content).not.toBe(content);
  };
  await lengthen(1, (mention) => discord.deleteMessage(mention));
  await lengthen(2, () => discord.archiveThread(thread));
  await lengthen(3, () => {
    discord.intercept = ({ withBotToken }, proceed) =>
      withBotToken ? new Response("", { status: 502 }) : proceed();
  });
});

test("a player who resigns after their reminder is left no mention of a move", async () => {
  const { world, game, one } = await withDmsOff(1);
  await world.pass(50 * MINUTE);
  expect(mentionOf(one).content).toContain("⏰");
  await resign(one, game.id);
  expect(mentionsOf(one)).toEqual([]);
});

test("a mention has the same words whether DMs are off or closed", async () => {
  const wordsWith = async (stopDms) => {
    const world = await createWorld();
    await stopDms(world.one);
    const { id } = await startGame(world);
    return mentionOf(world.one).content.replace(id, "").replace(/\d+/g, "");
  };
  expect(await wordsWith((user) => user.run("downfall settings", { dms: false }))).toBe(
    await wordsWith((user) => user.closeDms()),
  );
});

test("a deletion posts no name, and leaves none in the messages of a game, however old", async () => {
  const world = await createWorld();
  const { one, two, three } = world;
  for (const user of [one, two]) await user.run("downfall settings", { dms: false });
  for (const [back, loser] of [
    [two, one],
    [two, two],
    [three, one],
  ]) {
    const game = await startGame(world, { back });
    await playMoves(world, game, 2);
    await resign(loser, game.id);
  }
  await world.pass(100 * DAY);
  await playMoves(world, await startGame(world), 2);
  const [twos, threes] = [two, three].map(({ notifications }) => notifications.length);
  const boards = three.sees(three.dm).map(({ id }) => id);

  await deleteData(one);
  await world.pass(5 * MINUTE);
  const news = two.notifications.slice(twos);
  expect(news.map(({ content }) => content)).toEqual([expect.stringContaining("is over")]);
  const standing = [...two.sees(), ...three.sees(three.dm)].filter(({ onlyFor }) => !onlyFor);
  for (const { content } of [...news, ...standing])
    expect(content).not.toMatch(new RegExp(`One|${one.id}`));
  expect(mentionsOf(two)).toHaveLength(2);
  expect(three.sees(three.dm).map(({ id }) => id)).toEqual(boards);
  expect(three.notifications).toHaveLength(threes);
});

test("accepting a rematch brings the old board up to date at once", async () => {
  const { game, one, two } = await ticking();
  await one.press((await resign(one, game.id)).message, "Rematch");
  await two.press(dmBoard(two, game.id), "Accept rematch");
  expect(buttonsOf(dmBoard(two, game.id)).map(({ label }) => label)).toContain("Go to the rematch");
});

test("a rematch in a server that the bot has since joined has its mentions", async () => {
  const world = await createWorld();
  const { one, two, discord, server } = world;
  discord.removeBot(server, { installedBy: [one, two] });
  for (const user of [one, two]) await user.run("downfall settings", { dms: false });
  const game = await startGame(world);
  await one.press((await resign(one, game.id)).message, "Rematch");
  discord.inviteBot(server);
  await two.press((await two.run("downfall board", { game: game.id })).message, "Accept rematch");
  expect(mentionOf(two).content).toContain("your move");
});

test("a player whose DMs are closed is promised none for a rematch", async () => {
  const { game, one, two } = await ticking();
  two.closeDms();
  await one.press((await resign(one, game.id)).message, "Rematch");
  const { message } = await two.press(dmBoard(two, game.id), "Accept rematch");
  expect(message.content).not.toContain("DM");
  expect((await two.press(message, "My board")).message.content).toContain("Your move");
});

test("a mention whose edit met a 403 is put right once that passes, with no new notice", async () => {
  const { world, one, operator, discord, server, due } = await withDmsOff();
  const notices = one.notifications.length;
  discord.loseChannel(server);
  await operator.run("downfall-admin extend", { hours: 5 }, operator.dm);
  await world.pass(HOUR);
  discord.regainChannel(server);
  await world.pass(HOUR);
  expect(mentionOf(one).content).toContain(stamp(due + 5 * HOUR));
  expect(one.notifications).toHaveLength(notices);
});

test.each([
  ["a move", "it is your move", (world, game) => playMoves(world, game, 1)],
  ["a result", "is over", ({ one }, game) => resign(one, game.id, one.dm)],
])("the notice of %s that met a 403 comes once that passes", async (_, news, act) => {
  const { world, game, two, discord, server } = await ticking();
  await two.run("downfall settings", { dms: false });
  const notices = two.notifications.length;
  discord.loseChannel(server);
  await act(world, game);
  await world.pass(HOUR);
  discord.regainChannel(server);
  await world.pass(12 * HOUR);
  expect(mentionOf(two).content).toContain(news);
  expect(two.notifications.slice(notices)).toMatchObject([{ id: mentionOf(two).id }]);
});

test("a channel that stays closed is tried seldom, and for a week", async () => {
  const { world, game, two, discord, server } = await ticking(336);
  await two.run("downfall settings", { dms: false });
  discord.loseChannel(server);
  const tries = [];
  discord.intercept = ({ path, route }, proceed) => {
    if (path.includes(server.id) && route.startsWith("POST")) tries.push(world.clock.now());
    return proceed();
  };
  await playMoves(world, game, 1);
  await world.pass(10 * DAY);
  expect(tries.length).toBeLessThan(40);
  expect(Math.floor((tries.at(-1) - tries[0]) / DAY)).toBe(7);
});

test("when DMs reopen unseen, the mention stays true until the reminder brings the board", async () => {
  const { world, game, two } = await ticking();
  two.closeDms();
  await playMoves(world, game, 1);
  two.openDms();
  await world.pass(19 * HOUR);
  expect(mentionOf(two).content).toContain("it is your move");
  await world.pass(HOUR);
  expect(mentionsOf(two)).toEqual([]);
  expect(two.notifications.at(-1)).toEqual(dmBoard(two, game.id));
});

/** Two's DMs are off, and they move first in a rematch of a game played without the bot. */
async function rematchFromDm(meanwhile) {
  const world = await createWorld();
  const { one, two, discord, server } = world;
  discord.removeBot(server, { installedBy: [one, two] });
  discord.addServer();
  await two.run("downfall settings", { dms: false });
  const game = await startGame(world);
  await two.press((await resign(two, game.id)).message, "Rematch");
  meanwhile(world);
  await one.press(dmBoard(one, game.id), "Accept rematch");
  return world;
}

test("a rematch accepted in a DM finds that the bot has joined its server", async () => {
  const { two } = await rematchFromDm(({ discord, server }) => discord.inviteBot(server));
  expect(mentionOf(two).content).toContain("your move");
  expect(two.sees().at(-1).content).not.toContain("may not arrive");
});

test("a rematch accepted in a DM can be played though the bot has not joined", async () => {
  const { two } = await rematchFromDm(() => {});
  const { message } = await two.run("downfall board");
  expect(message.content).toContain("Your move");
  expect(mentionsOf(two)).toEqual([]);
});
