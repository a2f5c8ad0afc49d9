// A server's organisers, its language and its nicknames.
import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { fr } from "../support/french.ts";
import {
  dmBoard,
  gameIdOf,
  green,
  labels,
  playMoves,
  resign,
  startGame,
} from "../support/playing.ts";
import { createWorld, everything } from "../support/world.ts";

const said = async (outcome) => (await outcome).message.content;
const setUp = ({ manager }, values) => manager.run("downfall-admin setup", values);
const cup = (user, place) =>
  user.run("downfall-event create", { name: "Cup", format: "round-robin" }, place);
const publicIn = (user, place) => user.sees(place).filter(({ onlyFor }) => !onlyFor);

test("with organisers, only that role and the managers can create events, in that server", async () => {
  const world = await createWorld();
  const { one, two, manager, discord, server } = world;
  const role = discord.addRole(server, "Organisers", { members: [two], mentionable: false });
  const { message: blank } = await setUp(world);
  const { message: setup } = await manager.select(blank, en.server.choose.organisers, role);
  expect(setup.content).toContain(`<@&${role.id}>`);
  expect(setup.content).not.toContain(en.setup.unmentionable);

  expect(await said(cup(one))).toBe(en.refusals["organisers-only"]);
  const made = [await cup(two), await cup(manager), await cup(one, discord.addServer())];
  expect(made.map(({ ephemeral }) => ephemeral)).toEqual([false, false, false]);
  expect(await said(one.press(made[0].message, green))).toContain("Cup");

  await manager.press(setup, en.server.clear.organisers);
  expect((await cup(one)).ephemeral).toBe(false);
  await setUp(world, { organisers: role });
  await setUp(world, { organisers: { id: server.guildId } });
  expect((await cup(world.three)).ephemeral).toBe(false);
});

describe("a server's language", () => {
  test("is for all that is public there from then on, and for nothing private", async () => {
    const world = await createWorld();
    const { one, two, three, manager, discord } = world;
    two.closeDms();
    const game = await startGame(world);
    const { message: open } = await three.run("downfall challenge", { opponent: one });
    const { message: event } = await cup(one);
    const { message: setup } = await setUp(world, { puzzle: true });
    await manager.pick((await manager.press(setup, en.server.language.button)).message, "Français");
    const newest = () => publicIn(one).at(-1);

    expect(labels((await one.run("downfall challenge")).message)).toContain("Accepter");
    expect(labels((await cup(two)).message)).toContain(fr.event.join);
    expect(await said(one.press(open, "Decline"))).toBe(fr.card.closed.declined);
    await playMoves(world, game, 1);
    expect(labels(newest())).toEqual([fr.card.myBoard]);
    await playMoves(world, game, 1);
    await resign(two, game.id);
    expect(labels(discord.message(game.card.id))).toContain(fr.card.myBoard);
    expect(
      publicIn(one).findLast(({ attachments }) => attachments[0]).components[0].components[0].label,
    ).toBe(fr.ending.replay);
    await one.press(event, green);
    expect(labels(discord.message(event.id))).toContain(fr.event.join);
    const { message: stats } = await one.run("downfall stats");
    expect(await said(one.press(stats, en.share.button))).toContain(
      fr.share.by({ player: `<@${one.id}>` }),
    );
    await world.pass(DAY + HOUR);
    expect(newest().content).toMatch(/casse-tête/i);

    const elsewhere = await one.run("downfall challenge", {}, discord.addServer());
    expect(labels(elsewhere.message)).toContain("Accept");
    await setUp(world, { language: "auto" });
    expect(labels((await two.run("downfall challenge")).message)).toContain("Accept");
  });

  test("overrides the one that Discord gives it", async () => {
    const { one, manager, discord } = await createWorld();
    const place = discord.addServer({ locale: "fr" });
    const { message } = await manager.run("downfall-admin setup", { language: "en" }, place);
    expect(message.content).toContain(en.server.language.chosen({ language: "English" }));
    expect(labels((await one.run("downfall play", {}, place)).message)).toContain("Accept");
  });
});

describe("a nickname", () => {
  async function nicknamed() {
    const world = await createWorld();
    const other = world.discord.addServer();
    world.discord.setNickname(world.server, world.one, "Homely");
    world.discord.setNickname(other, world.one, "Abroad");
    return Object.assign(world, { other });
  }

  async function finishGame(world, place) {
    const game = await startGame(world, { place });
    await playMoves(world, game, 2);
    await resign(world.two, game.id, place);
    return game;
  }

  test("is the name in its server's game, wherever the moves are made", async () => {
    const world = await nicknamed();
    const { one, two, discord, other, server } = world;
    const game = await startGame(world);
    for (const place of [one.dm, other]) {
      await playMoves(world, { ...game, place }, 1);
      expect(dmBoard(two, game.id).content).toContain("**Homely**");
      await playMoves(world, game, 1);
    }
    discord.setNickname(server, one, undefined);
    await playMoves(world, game, 1);
    expect(dmBoard(two, game.id).content).toContain("**One**");
  });

  test("is not taken along by whoever accepts or joins from another server", async () => {
    const world = await nicknamed();
    const { one, two, other } = world;
    const { message: card } = await two.run("downfall challenge", { opponent: one, first: "me" });
    const { message: abroad } = await one.run("downfall help", {}, other);
    await one.forge(abroad, `accept:${gameIdOf(card)}:1:`);
    expect(dmBoard(two, gameIdOf(card)).content).toContain("**One**");

    const { message: event } = await cup(one);
    await one.forge(abroad, event.components[0].components[0].custom_id);
    expect(JSON.stringify(await everything(world))).not.toContain("Abroad");
  });

  test("is in its server's tables and events, and in nothing that is seen in another", async () => {
    const world = await nicknamed();
    const { one, two, discord, other, server } = world;
    const over = await finishGame(world);
    await finishGame(world, other);
    const live = await startGame(world);
    await one.run("downfall challenge", { opponent: two });
    const { message: event } = await cup(two);
    for (const user of [one, two]) await user.press(event, green);
    await two.run("downfall-event start");
    expect(publicIn(two).at(-1).content).toContain("Homely");

    const looks = [
      ["downfall leaderboard"],
      ["downfall leaderboard", { period: "month" }],
      ["downfall stats", { player: one }],
      ["downfall games"],
      ["downfall board", { game: live.id }],
      ["downfall replay", { game: over.id }],
      ["downfall-event standings"],
    ];
    for (const [command, values] of looks) {
      expect(await said(two.run(command, values)), command).toContain("Homely");
      await two.run(command, values, other);
    }
    expect(await said(two.run("downfall leaderboard", {}, other))).toContain("Abroad");
    expect(await said(two.run("downfall board", { game: live.id }, other))).toContain("**One**");
    expect(JSON.stringify(two.sees(other))).not.toContain("Homely");
    expect(JSON.stringify(two.sees())).not.toContain("Abroad");

    discord.setNickname(server, one, "Renamed");
    await one.run("downfall help");
    expect(await said(two.run("downfall leaderboard"))).toContain("Renamed");
  });

  test("stays out of a game against the computer that is shared in another server", async () => {
    const world = await nicknamed();
    const { one, two, other } = world;
    const { message: board } = await one.run("downfall solo");
    for (const move of ["1+1", "3+1"]) await one.run("downfall turn", { move });
    await resign(one, gameIdOf(board));
    const { message } = await one.run("downfall board", { game: gameIdOf(board) }, other);
    await one.press(message, en.share.button);
    expect(JSON.stringify(two.sees(other))).toContain("One");
    expect(JSON.stringify(two.sees(other))).not.toContain("Homely");
  });

  test("names whom a challenge is to, in its server alone", async () => {
    const { one, two, other } = await nicknamed();
    await two.run("downfall challenge", { opponent: one });
    expect(await said(two.run("downfall games"))).toContain("**Homely**");
    expect(await said(two.run("downfall games", {}, other))).toContain("**One**");
  });

  test("goes with their data", async () => {
    const world = await nicknamed();
    const { one } = world;
    await finishGame(world);
    await one.press((await cup(one)).message, green);
    await one.run("downfall challenge", { opponent: world.two });
    await world.three.run("downfall challenge", { opponent: one });
    const { message: data } = await one.run("downfall my-data");
    await one.press((await one.press(data, en.data.delete)).message, ({ style }) => style === 4);
    await world.pass(HOUR);
    expect(JSON.stringify([await everything(world), publicIn(one)])).not.toContain("Homely");
  });
});
