// One refusal costs one post at most.
import { expect, test } from "vitest";
import { HOUR, MINUTE } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { openEvent } from "../support/events.ts";
import { green, labels, playMoves, resign, startGame } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

const publicIn = (user, place) => user.sees(place).filter(({ onlyFor }) => !onlyFor);

async function withLobby() {
  const world = await createWorld();
  const lobby = world.discord.addChannel(world.server, "lobby");
  const setUp = async (values) => (await world.manager.run("downfall-admin setup", values)).message;
  await setUp({ channel: lobby });
  const playsInLobby = async (user, mode) =>
    (await user.run("downfall play", { mode })).message.content.includes(`<#${lobby.id}>`);
  return { ...world, world, lobby, setUp, playsInLobby };
}

test("AutoMod's refusal of a result leaves the lobby in use", async () => {
  const { world, discord, one, lobby, setUp, playsInLobby } = await withLobby();
  discord.blockWord(lobby, "**One**");
  const game = await startGame(world, { place: lobby });
  await playMoves(world, game, 2);
  await resign(one, game.id, lobby);
  expect(publicIn(one, lobby)).toHaveLength(1);
  expect((await setUp()).content).not.toContain(en.setup.lostChannel);
  expect(await playsInLobby(one)).toBe(true);
});

test("a lobby that opens again gets the card that it refused, and is used again", async () => {
  const { world, discord, one, two, three, lobby, setUp, playsInLobby } = await withLobby();
  discord.loseChannel(lobby);
  await playsInLobby(one, "quick");
  expect(await playsInLobby(two, "short")).toBe(false);
  discord.regainChannel(lobby);
  await world.pass(5 * MINUTE);
  expect(publicIn(one, lobby).map(labels)).toEqual([["Accept", "Withdraw"]]);
  expect((await setUp()).content).not.toContain(en.setup.lostChannel);
  expect(await playsInLobby(three, "classic")).toBe(true);
});

test("a lobby that was closed to the bot when it was set is tried after an hour", async () => {
  const { world, discord, one, two, lobby, setUp, playsInLobby } = await withLobby();
  discord.deny(lobby, "SendMessages");
  await setUp({ channel: lobby });
  expect(await playsInLobby(one, "quick")).toBe(false);
  discord.allow(lobby, "SendMessages");
  await world.pass(HOUR);
  expect(await playsInLobby(two, "short")).toBe(true);
  expect((await setUp()).content).not.toContain("Send Messages");
});

test("an event's last post and its card outlast a 403", async () => {
  const world = await createWorld();
  const { discord, server, manager } = world;
  await manager.run("downfall-event create", { name: "Cup", format: "swiss", starts: 1 });
  discord.loseChannel(server);
  await world.pass(2 * HOUR);
  discord.regainChannel(server);
  await world.pass(2 * HOUR);
  expect(publicIn(manager, server).map(labels)).toEqual([[en.event.standings], [en.event.again]]);
});

test.each([true, false])("a 502 on a deferred card leaves one, arrived: %s", async (arrived) => {
  const world = await createWorld({ lag: 2000 });
  const { discord, one, two, server } = world;
  discord.intercept = async ({ route }, proceed) => {
    if (!route.startsWith("POST /webhooks")) return proceed();
    discord.intercept = undefined;
    if (arrived) await proceed();
    return new Response("", { status: 502 });
  };
  await one.run("downfall challenge", { opponent: two });
  await world.pass(MINUTE);
  expect(publicIn(two, server).map((card) => labels(card)[0])).toEqual(["Accept"]);
  expect(two.notifications).toHaveLength(1);
});

test("a private thread and a voice channel's chat are warned of, and keep one card", async () => {
  const world = await createWorld();
  const { discord, server, one, two } = world;
  const thread = discord.addPrivateThread(server);
  const voice = discord.addChannel(server, "voice", { isVoice: true });
  for (const [place, warning] of [
    [thread, en.permissions.privateThread],
    [voice, "missing **Connect**"],
  ]) {
    const { message: card } = await one.run("downfall challenge", { opponent: two }, place);
    await two.press(card, green);
    discord.addBotTo(thread);
    await world.pass(2 * MINUTE);
    expect(card.content).toContain(warning);
    expect(publicIn(one, place)).toMatchObject([
      { id: card.id, content: expect.stringContaining(warning) },
    ]);
  }
});

test("an event's card in a private thread warns for as long as the bot is not in it", async () => {
  const world = await createWorld();
  const { discord, server, manager } = world;
  const thread = discord.addPrivateThread(server);
  await manager.run("downfall-event create", { name: "Cup", format: "swiss" }, thread);
  const card = () => publicIn(manager, thread)[0].content;
  await world.pass(5 * MINUTE);
  expect(card()).toContain(en.permissions.privateThread);
  discord.addBotTo(thread);
  await world.pass(10 * MINUTE);
  expect(card()).not.toContain(en.permissions.privateThread);
});

test("an event's card in a voice channel's chat warns until a press shows that it need not", async () => {
  const world = await createWorld();
  const { discord, server, manager, one, two } = world;
  const voice = discord.addChannel(server, "voice", { isVoice: true });
  const event = await openEvent(world, { place: voice, players: [one] });
  await world.pass(5 * MINUTE);
  expect(event.card().content).toContain("missing **Connect**");
  discord.allow(voice, "Connect");
  await two.press(event.card(), green);
  expect(event.card().content).not.toContain("⚠️");
  discord.deny(voice, "Connect");
  await event.run(manager, "start");
  expect(publicIn(one, voice).map(labels).at(-1)).toEqual([en.event.allPairings]);
});
