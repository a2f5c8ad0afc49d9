// What happens when a notice cannot go the usual way.
import { expect, test } from "vitest";
import { readMatch } from "../../src/match/kinds/matches.ts";
import { readPlayer } from "../../src/player/kinds/players.ts";
import { refuse } from "../../src/playground/stand-in/stand-in.ts";
import { DAY, HOUR, MINUTE } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { dmBoard, matchOf, playMoves, resign, startGame } from "../support/playing.ts";
import { ticking } from "../support/ticking.ts";
import { createWorld } from "../support/world.ts";

const mentionsOf = (user) =>
  user.notifications.filter(({ channelId, origin }) => channelId !== user.dm.id && !origin);

async function begun(world, clock) {
  const game = await startGame(world, { clock });
  await playMoves(world, game, 2);
  return async () => (await matchOf(world, game.id)).ending;
}

test("a player whom no reminder can reach does not lose: the game ends at its deadline", async () => {
  const { world, one, discord, server, since, until, ending } = await ticking();
  discord.removeBot(server);
  await until(2 * DAY);
  expect(await ending()).toMatchObject({ reason: "unreachable", aborted: true, at: since + DAY });
  expect(await readPlayer(world.table, one.id)).toMatchObject({ ratedAt: null, open: [] });
  // Its card is tried for a week, in case the channel opens again.
  await world.pass(8 * DAY);
  expect(await world.cloud.nextDue()).toBeUndefined();
});

test("a player is spared once in 90 days, with all their games of that outage", async () => {
  const world = await createWorld();
  const { discord, server } = world;
  const outage = async (...clocks) => {
    const endings = [];
    for (const clock of clocks) endings.push(await begun(world, clock));
    discord.removeBot(server);
    await world.pass(DAY);
    discord.inviteBot(server);
    return Promise.all(endings.map(async (ending) => (await ending()).reason));
  };
  expect(await outage(1, 12)).toEqual(["unreachable", "unreachable"]);
  await world.pass(80 * DAY);
  expect(await outage(1)).toEqual(["timeout"]);
  await world.pass(10 * DAY);
  expect(await outage(1)).toEqual(["unreachable"]);
});

test("a reminder that gets through after all leaves its full share of time", async () => {
  const { discord, server, until, ending, reminders } = await ticking();
  discord.removeBot(server);
  await until(22 * HOUR);
  discord.inviteBot(server);
  await until(3 * DAY);
  const [{ sentAt }] = reminders();
  expect(await ending()).toMatchObject({ reason: "timeout", at: sentAt + 0.2 * DAY });
});

test("a game that began with a warning is lost on time, reminder or not", async () => {
  const world = await createWorld();
  const { discord, one, two } = world;
  const place = discord.addGroup({ installedBy: [one, two] });
  const game = await startGame(world, { place, clock: 1 });
  await playMoves(world, game, 2);
  one.closeDms(50278);
  await world.pass(2 * HOUR);
  expect((await matchOf(world, game.id)).ending).toMatchObject({ reason: "timeout", by: "front" });
});

test.each([40003, 50001, 12345, "an outage"])(
  "a DM that has failed with %s for ten minutes gets one mention, and the board follows",
  async (code) => {
    const { world, game, two, discord } = await ticking();
    discord.intercept = ({ path }, proceed) => {
      if (!path.includes(two.dm.id)) return proceed();
      return code === "an outage" ? new Response("", { status: 503 }) : refuse(code);
    };
    const before = mentionsOf(two).length;
    await playMoves(world, game, 1);
    await world.pass(9 * MINUTE);
    expect(mentionsOf(two)).toHaveLength(before);
    await world.pass(MINUTE);
    expect(mentionsOf(two).at(-1).content).toContain("it is your move");
    expect((await two.run("downfall games")).message.content).not.toContain("not arriving");
    await world.pass(30 * MINUTE);
    expect(mentionsOf(two)).toHaveLength(before + 1);
    const { lastNotice } = (await readMatch(world.table, game.id)).ledger.deliveries.back;
    expect(lastNotice).toMatchObject({ by: "mention", dm: { status: expect.any(Number) } });

    discord.intercept = undefined;
    await world.pass(code === "an outage" ? HOUR : 10 * MINUTE);
    expect(dmBoard(two, game.id).content).toContain("**Your move**");
  },
);

test("a refusal that passes within minutes only delays the DM", async () => {
  const { world, game, two } = await ticking();
  two.closeDms(50001);
  await playMoves(world, game, 1);
  await world.pass(2 * MINUTE);
  two.openDms();
  await world.pass(5 * MINUTE);
  expect(two.notifications.at(-1)).toEqual(dmBoard(two, game.id));
  expect(mentionsOf(two)).toEqual([]);
});

test("where there is no channel, a notice waits for a refusal to pass, however long", async () => {
  const world = await createWorld();
  const { discord, one, two } = world;
  const game = await startGame(world, { place: discord.addGroup({ installedBy: [one, two] }) });
  two.closeDms(50001);
  await playMoves(world, game, 1);
  await world.pass(30 * MINUTE);
  two.openDms();
  await world.pass(10 * MINUTE);
  expect(two.notifications.at(-1).content).toContain("**Your move**");
});

test("a board that can be neither edited nor replaced is edited later", async () => {
  const { world, game, two, discord } = await ticking();
  two.closeDms();
  discord.intercept = ({ route, path }, proceed) =>
    route.startsWith("PATCH") && path.includes(two.dm.id) ? refuse(30046) : proceed();
  await playMoves(world, game, 1);
  discord.intercept = undefined;
  await world.pass(HOUR);
  expect(dmBoard(two, game.id).content).toContain("**Your move**");
});

test("a player whom neither route reaches is told so on their board", async () => {
  const { world, game, two, discord, server } = await ticking();
  two.closeDms();
  discord.deny(server, "SendMessages");
  await playMoves(world, game, 1);
  expect((await two.run("downfall board")).message.content).toContain(en.board.trouble.closed);
});

test("a game in an archived thread gets its mentions and its result", async () => {
  const world = await createWorld();
  const { discord, one, two } = world;
  const thread = discord.addThread(world.server);
  const game = await startGame(world, { place: thread });
  await two.run("downfall settings", { dms: false });
  discord.archiveThread(thread);
  await playMoves(world, { ...game, place: one.dm }, 1);
  expect(mentionsOf(two).at(-1)).toMatchObject({ channelId: thread.id });

  await two.run("downfall settings", { dms: true });
  await playMoves(world, game, 1);
  discord.archiveThread(thread);
  await resign(one, game.id, one.dm);
  const shown = two.sees(thread).filter(({ onlyFor }) => !onlyFor);
  expect(shown.some(({ content }) => content.includes("**One** resigned"))).toBe(true);
  expect(shown.some(({ content }) => content.includes("The game is on"))).toBe(false);
});

test("each mention says what it is for, and both sides hear how an offer went", async () => {
  const { world, game, one, two, until } = await ticking();
  for (const user of [one, two]) await user.run("downfall settings", { dms: false });
  const press = async (user, label) =>
    user.press((await user.run("downfall board", { game: game.id })).message, label);
  const heard = (user) => mentionsOf(user).at(-1).content;

  await until(20 * HOUR);
  expect(heard(one)).toContain("a reminder: it is still your move");
  await press(one, "Offer draw");
  expect(heard(two)).toContain("**One** offers a draw");
  await press(two, "Decline draw");
  expect(heard(one)).toContain("**Two** declined your draw offer");
  await playMoves(world, game, 1);
  await press(two, "Offer draw");
  await press(one, "Accept draw");
  expect(heard(two)).toContain("**One** accepted your draw offer");
  await press(one, "Rematch");
  expect(heard(two)).toContain("**One** offers a rematch");
  await press(two, "Accept rematch");
  expect(heard(one)).toContain("**Two** accepted your rematch");
});

test.each([true, false])(
  "a declined rematch is news to whoever offered it (DMs %s)",
  async (dms) => {
    const { game, one, two } = await ticking();
    await one.run("downfall settings", { dms });
    await one.press((await resign(one, game.id)).message, "Rematch");
    await two.press(dmBoard(two, game.id), "No thanks");
    expect(one.notifications.at(-1).content).toMatch(/rematch was declined|declined your rematch/);
  },
);

test.each(["a draw offer", "a declined draw", "a rematch"])(
  "a mention of an absence does not tell of %s again",
  async (news) => {
    const { game, one, two } = await ticking();
    const press = async (user, label) =>
      user.press((await user.run("downfall board", { game: game.id })).message, label);
    const [told, mover] = news === "a rematch" ? [one, two] : [two, one];
    await told.run("downfall settings", { dms: false });
    if (news === "a rematch") await resign(one, game.id);
    const steps = {
      "a draw offer": [[one, "Offer draw"]],
      "a declined draw": [
        [two, "Offer draw"],
        [one, "Decline draw"],
      ],
      "a rematch": [
        [one, "Rematch"],
        [two, "Accept rematch"],
      ],
    };
    for (const [user, label] of steps[news]) await press(user, label);
    await mover.run("downfall away", { days: 1 });
    expect(mentionsOf(told).at(-1).content).toContain("is away");
  },
);

test("a deadline that the bot reaches late is put back, though no reminder can be delivered", async () => {
  const { world, discord, server, clock, until, ending } = await ticking();
  discord.removeBot(server);
  await until(DAY - MINUTE);
  clock.advance(HOUR);
  const reachedAt = clock.now();
  await until(2 * DAY);
  expect(await ending()).toMatchObject({ reason: "unreachable", at: reachedAt + 0.2 * DAY });
  // Its card is tried for a week, in case the channel opens again.
  await world.pass(8 * DAY);
  expect(await world.cloud.nextDue()).toBeUndefined();
});

test("a game in which a notice has arrived since is of another outage", async () => {
  const world = await createWorld();
  const { discord, server } = world;
  const first = await begun(world, 1);
  const game = await startGame(world, { clock: 12 });
  discord.removeBot(server);
  await world.pass(2 * HOUR);
  discord.inviteBot(server);
  await playMoves(world, game, 2);
  discord.removeBot(server);
  await world.pass(DAY);
  expect((await first()).reason).toBe("unreachable");
  expect((await matchOf(world, game.id)).ending).toMatchObject({ reason: "timeout", by: "front" });
});
