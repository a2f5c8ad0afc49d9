import { expect, test } from "vitest";
import { readInteraction } from "../../src/discord/interaction.ts";
import { canPostWithout, missingPermissions } from "../../src/discord/permissions.ts";
import { plain, setUp } from "../playground/stand-in-fixture.ts";

const read = ({ body }) => readInteraction(JSON.parse(body));

test.each([
  ["ViewChannel", true, true],
  ["SendMessages", true, false],
  ["SendMessagesInThreads", false, true],
  ["AttachFiles", true, true],
  ["ReadMessageHistory", true, true],
])("%s is missed in a channel: %s; in a thread: %s", async (permission, ...missed) => {
  const { discord, server, one, post } = setUp();
  const channel = discord.addChannel(server, "games");
  discord.deny(channel, permission);
  for (const [n, place] of [channel, discord.addThread(channel)].entries()) {
    const missing = missed[n] ? [permission] : [];
    expect(read(one.draft.run("echo say", {}, place)).server.channel.missing).toEqual(missing);
    const elsewhere = read(one.draft.run("echo aim", { where: place }));
    expect(elsewhere.channels).toMatchObject([{ id: place.id, missing }]);
    expect(elsewhere.server.channel.missing).toEqual([]);
    expect(canPostWithout(missing)).toBe((await post(plain(), place)).status === 200);
  }
});

test("a locked thread needs Manage Threads", () => {
  const { discord, server, one } = setUp();
  const thread = discord.addThread(server);
  discord.reopenThread(thread, { locked: true });
  const { missing } = read(one.draft.run("echo say", {}, thread)).server.channel;
  expect(missing).toEqual(["ManageThreads"]);
});

test("an administrator lacks nothing, and nor does a bot of which Discord says nothing", () => {
  expect([missingPermissions("8"), missingPermissions(undefined)]).toEqual([[], []]);
  expect(missingPermissions("0")).toHaveLength(4);
});

test.each([
  [true, true],
  [true, false],
  [false, true],
])("we know who sees an answer (bot absent: %s, no external apps: %s)", async (absent, barred) => {
  const { discord, one, two } = setUp();
  const installedBy = absent ? [one] : undefined;
  const place = discord.addServer({ installedBy, onlyEphemeral: barred });
  const { interaction } = await one.run("echo say", {}, place);
  expect(read(interaction).server.hidesAnswers).toBe(absent && barred);
  expect(two.sees(place)).toHaveLength(absent && barred ? 0 : 1);
});

test("a role says whether it is mentionable, or @everyone", () => {
  const { discord, server, one } = setUp();
  const rolesOf = (whom) => read(one.draft.run("echo aim", { whom })).roles;
  const role = discord.addRole(server, "players");
  expect(rolesOf(role)).toEqual([{ id: role.id, mentionable: true, isEveryone: false }]);
  expect(rolesOf(server.guildId)).toMatchObject([{ mentionable: false, isEveryone: true }]);
  const pingsAnyRole = () => read(one.draft.run("echo say")).server.channel.pingsAnyRole;
  expect(pingsAnyRole()).toBe(false);
  discord.allow(server, "MentionEveryone");
  expect(pingsAnyRole()).toBe(true);
});
