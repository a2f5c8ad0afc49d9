import { describe, expect, test } from "vitest";
import { readEvent } from "../../src/event/kinds/events.ts";
import { menusOf } from "../../src/playground/stand-in/stand-in.ts";
import { digestIn } from "../../src/server/kinds.ts";
import { remove } from "../../src/store/database.ts";
import { LONGEST_REASON } from "../../src/system/limits.ts";
import { HOUR, MINUTE } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { exportItems, importItems } from "../support/backup.ts";
import { intercept, isWrite } from "../support/faults.ts";
import { fr } from "../support/french.ts";
import {
  gameIdOf,
  green,
  labels,
  matchOf,
  meanwhile,
  playMoves,
  resign,
  startGame,
} from "../support/playing.ts";
import { BOTH_WAYS, createWorld, everything } from "../support/world.ts";

const TOLD = en.bans.told.reason({ reason: "Spam" });
const red = ({ style }) => style === 4;

const ban = ({ manager }, player, reason = "Spam") =>
  manager.run("downfall-admin ban", { player, reason });
const unban = ({ manager }, player) => manager.run("downfall-admin unban", { player });
const said = async (outcome) => (await outcome).message.content;
const cup = (user, place) =>
  user.run("downfall-event create", { name: "Cup", format: "round-robin" }, place);

/** `one` beats `two`, in a rated game. Gives the loser's last board. */
async function finishGame(world) {
  const game = await startGame(world);
  await playMoves(world, game, 2);
  return { ...game, board: (await resign(world.two, game.id)).message };
}

test("only a manager can ban, in a server, and neither themselves nor a bot", async () => {
  const world = await createWorld();
  const { one, two, manager, operator, discord } = world;
  const before = await everything(world);
  for (const command of ["downfall-admin ban", "downfall-admin unban"]) {
    expect(await said(one.run(command, { player: two }))).toBe(en.refusals["not-admin"]);
    expect(await said(operator.run(command, { player: two }, operator.dm))).toBe(
      en.refusals["setup-in-server"],
    );
  }
  const { message } = await one.run("downfall help");
  for (const id of ["bans:::", "lift-ban:::1 abc"]) {
    expect(await said(one.forge(message, id))).toBe(en.refusals["not-admin"]);
  }
  expect(await said(ban(world, manager))).toBe(en.refusals["ban-self"]);
  expect(await said(ban(world, discord.application))).toBe(en.refusals["ban-bot"]);
  expect(await everything(world)).toEqual(before);
});

describe.each(BOTH_WAYS)("$way", ({ lag }) => {
  test("a banned player starts nothing there, is told why in private, and plays on elsewhere", async () => {
    const world = await createWorld();
    const { one, two, three, discord } = world;
    const { board } = await finishGame(world);
    const { message: open } = await three.run("downfall challenge");
    const { message: event } = await cup(three);
    const { message: stats } = await two.run("downfall stats");
    await ban(world, two);
    const posts = one.sees().length;

    world.lag = lag;
    const attempts = [
      () => two.run("downfall challenge", { opponent: one }),
      () => two.run("downfall challenge"),
      () => two.run("downfall play"),
      () => two.run("downfall solo"),
      () => two.press(open, green),
      () => two.press(event, green),
      () => cup(two),
      () => two.press(stats, en.share.button),
      () => two.press(board, /Rematch/),
    ];
    for (const attempt of attempts) {
      const { message, ephemeral } = await attempt();
      expect([message.content, ephemeral], String(attempt)).toEqual([
        expect.stringContaining(TOLD),
        true,
      ]);
    }
    // Nor from a DM.
    expect(await said(two.press(two.sees(two.dm).at(-1), /Rematch/))).toContain(TOLD);
    expect(one.sees()).toHaveLength(posts);

    world.lag = 0;
    await startGame(world, { place: discord.addServer() });
    await unban(world, two);
    await two.press(open, green);
    expect((await matchOf(world, gameIdOf(open))).kind).toBe("started");
  });
});

test("their challenges there close, and their games and other challenges go on", async () => {
  const world = await createWorld();
  const { one, two, three, discord } = world;
  const game = await startGame(world);
  const cards = [
    await two.run("downfall play"),
    await two.run("downfall challenge", { opponent: three }),
    await three.run("downfall challenge", { opponent: two }),
    await two.run("downfall challenge", {}, discord.addServer()),
  ];
  await ban(world, two);
  const closures = cards.map(
    async ({ message }) => (await matchOf(world, gameIdOf(message))).closed,
  );
  expect(await Promise.all(closures)).toEqual(["withdrawn", "withdrawn", "declined", null]);
  expect(labels(discord.message(cards[0].message.id))).toEqual([]);
  expect(labels((await one.run("downfall play")).message)).toContain("Withdraw");

  await playMoves(world, game, 2);
  expect((await matchOf(world, game.id)).record.moves).toHaveLength(2);
});

test("a challenge that was let in just before the ban cannot be accepted, and closes too", async () => {
  const world = await createWorld();
  const { one, two } = world;
  let isBanned = false;
  intercept(world.botTable, isWrite, async (send) => {
    if (!isBanned) {
      isBanned = true;
      await meanwhile(world, () => ban(world, two));
    }
    return send();
  });
  const { message } = await two.run("downfall challenge");
  expect(await said(one.press(message, green))).not.toContain(en.card.begun);
  await world.pass(HOUR);
  expect(await matchOf(world, gameIdOf(message))).toMatchObject({ closed: "withdrawn" });
});

test("a rematch that they offered before the ban cannot be taken up", async () => {
  const world = await createWorld();
  const { one, two } = world;
  const { id, board } = await finishGame(world);
  await two.press(board, /Rematch/);
  await ban(world, two);
  expect(await said(one.press(one.sees(one.dm).at(-1), /rematch/i))).toContain(
    en.refusals["no-rematch"],
  );
  expect((await matchOf(world, id)).rematch.state).toBe("offered");
});

test("they leave its events, run none even as a manager, and may join again once it is lifted", async () => {
  const world = await createWorld();
  const { one, two, three, discord, table } = world;
  const held = [await cup(one), await cup(two), await cup(one, discord.addServer())];
  const ids = held.map(
    ({ message }) => /:([\da-z]{8})/.exec(message.components[0].components[0].custom_id)[1],
  );
  for (const { message } of held)
    for (const user of [one, two, three]) await user.press(message, green);
  await one.run("downfall-event start", { event: ids[0] });
  const statuses = () =>
    Promise.all(
      ids.map(
        async (id) =>
          (await readEvent(table, id)).event.entrants.find(({ who }) => who.id === two.id)?.status,
      ),
    );

  await ban(world, two);
  expect(await statuses()).toEqual(["removed", undefined, "in"]);
  discord.setPermissions(two, 32n);
  for (const [command, values] of [["start"], ["cancel"], ["remove", { player: one }]]) {
    let { message } = await two.run(`downfall-event ${command}`, { ...values, event: ids[1] });
    if (labels(message).length > 0) ({ message } = await two.press(message, red));
    expect(message.content).toBe(TOLD);
  }
  await unban(world, two);
  await two.press(held[1].message, green);
  await world.pass(10 * MINUTE);
  expect(await statuses()).toEqual(["removed", "in", "in"]);
});

test("they leave its leaderboards, and get their place back", async () => {
  const world = await createWorld();
  const { one, three } = world;
  await finishGame(world);
  const tables = async () => [
    await said(three.run("downfall leaderboard")),
    await said(three.run("downfall leaderboard", { period: "month" })),
  ];
  const before = await tables();
  await ban(world, one);
  for (const table of await tables()) expect(table.match(/\d\. \*\*\w+/g)).toEqual(["1. **Two"]);
  await unban(world, one);
  expect(await tables()).toEqual(before);
});

test("a ban outlasts deletion, which leaves no id, and is lifted from setup", async () => {
  const world = await createWorld();
  const { two, manager } = world;
  await ban(world, two);
  const listed = await said(manager.run("downfall-admin setup"));
  expect(listed).toMatch(new RegExp(`<@${two.id}> · by <@${manager.id}> on <t:\\d+:d> · Spam`));

  const { message: data } = await two.run("downfall my-data");
  const { bans } = JSON.parse(Buffer.from(data.attachments[0].bytes));
  expect(bans).toEqual([{ server: world.server.guildId, at: expect.any(Number), reason: "Spam" }]);
  await two.press((await two.press(data, en.data.delete)).message, red);
  await world.pass(HOUR);
  expect(JSON.stringify(await everything(world))).not.toContain(two.id);
  expect(await said(two.run("downfall play"))).toBe(TOLD);

  const { message: setup } = await manager.run("downfall-admin setup");
  expect(setup.content).toContain(`${en.formerPlayer} · by`);
  const { message: list } = await manager.press(setup, en.bans.button);
  const { message: after } = await manager.pick(list, () => true);
  expect(await said(manager.press(after, en.server.back))).toContain(en.bans.count({ players: 0 }));
  expect(labels((await two.run("downfall play")).message)).toContain("Withdraw");
});

test("a backup restores a ban, after a deletion too, and does not bring back one that was lifted", async () => {
  const world = await createWorld();
  const { one, two, manager } = world;
  for (const user of [one, two]) await ban(world, user);
  const backup = await exportItems(world);
  await unban(world, one);
  const { message: data } = await two.run("downfall my-data");
  await two.press((await two.press(data, en.data.delete)).message, red);
  await world.pass(HOUR);
  for (const { pk, sk } of await everything(world)) {
    if (sk === `ban#${digestIn(world.server.guildId, two.id)}`)
      await remove(world.table, { pk, sk });
  }
  expect(await said(manager.run("downfall-admin setup"))).toContain(en.bans.count({ players: 0 }));

  await importItems(world, backup);
  await world.pass(HOUR);
  expect(JSON.stringify(await everything(world))).not.toContain(two.id);
  expect(await said(two.run("downfall play"))).toBe(TOLD);
  expect(labels((await one.run("downfall play")).message)).toContain("Withdraw");
});

test("a ban that is handled again does not undo its lifting", async () => {
  const world = await createWorld();
  const { two, discord } = world;
  const { interaction } = await ban(world, two);
  await unban(world, two);
  await discord.send(interaction);
  await startGame(world);
});

test("the longest reasons stay text, and fit, in pages", async () => {
  const world = await createWorld();
  const { manager, discord, server } = world;
  manager.locale = "fr";
  const users = Array.from({ length: 6 }, (_, n) => discord.addUser(`${n}`, { locale: "fr" }));
  for (const user of users) await ban(world, user, "@everyone".padEnd(LONGEST_REASON, "*"));
  expect(await said(users[0].run("downfall play"))).toMatch(/^Tu .*\\@\u200beveryone(\\\*)+$/);

  const channel = discord.addChannel(server, "games");
  discord.deny(channel, "ViewChannel", "SendMessages", "AttachFiles", "ReadMessageHistory");
  const role = discord.addRole(server, "Players", { mentionable: false });
  const all = { channel, role, organisers: role, puzzle: true };
  const { message: setup } = await manager.run("downfall-admin setup", all);
  // There is room left for the warnings of a lost channel and a lost role.
  expect((setup.content + fr.setup.lostChannel + fr.setup.lostRole).length).toBeLessThan(1950);
  const { message: first } = await manager.press(setup, fr.bans.button);
  expect(menusOf(first)[0].options).toHaveLength(5);
  expect(await said(manager.press(first, fr.settings.pages.next))).toContain(
    `6) <@${users[0].id}>`,
  );
});

test("a turn reads nothing of its server", async () => {
  const world = await createWorld();
  const game = await startGame(world);
  await ban(world, world.one);
  await playMoves(world, game, 2);
  const calls = [];
  intercept(
    world.botTable,
    () => true,
    (send, { input }) => {
      calls.push(
        JSON.stringify(input.RequestItems ?? input.Key ?? input.ExpressionAttributeValues),
      );
      return send();
    },
  );
  await playMoves(world, game, 2);
  expect(calls.length).toBeGreaterThan(0);
  expect(calls.filter((call) => call.includes("server#"))).toEqual([]);
});
