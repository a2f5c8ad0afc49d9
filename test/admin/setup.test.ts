import { describe, expect, test } from "vitest";
import { readServer } from "../../src/server/kinds.ts";
import { en } from "../../src/words/en.ts";
import { BOTH_WAYS, createWorld } from "../support/world.ts";

const say = en.server;

describe.each(BOTH_WAYS)("$way", ({ lag }) => {
  test("each value has a control, which changes it in place", async () => {
    const { manager, discord, server, table } = await createWorld({ lag });
    const channel = discord.addChannel(server, "games");
    discord.deny(channel, "AttachFiles");
    const role = discord.addRole(server, "Players", { mentionable: false });
    const { message: blank } = await manager.run("downfall-admin setup");

    let { message } = await manager.select(blank, say.choose.channel, channel);
    expect(message.content).toContain("**Attach Files**");
    ({ message } = await manager.select(message, say.choose.role, role));
    expect(message.content).toContain(en.setup.unmentionable);
    ({ message } = await manager.press(message, say.turn.results({ on: false })));
    ({ message } = await manager.press(message, say.turn.puzzle({ on: true })));
    expect(message.content).toContain(en.puzzle.setup.on({ channel: `<#${channel.id}>` }));
    expect(await readServer(table, server.guildId)).toMatchObject({
      channel: channel.id,
      role: role.id,
      results: false,
    });

    const back = [say.turn.results({ on: true }), say.turn.puzzle({ on: false })];
    for (const label of [...back, say.clear.channel, say.clear.role]) {
      ({ message } = await manager.press(message, label));
    }
    expect([message.id, message.content]).toEqual([blank.id, blank.content]);
  });
});

test("its controls are checked as its options are", async () => {
  const { one, manager, discord, server, table } = await createWorld();
  const { message } = await manager.run("downfall-admin setup");
  const everyone = await manager.select(message, say.choose.role, { id: server.guildId });
  expect(everyone.message.content).toBe(en.refusals["role-everyone"]);
  const { message: own } = await one.run("downfall settings");
  const forged = await one.forge(own, "setup-switch:::results");
  expect(forged.message.content).toBe(en.refusals["not-admin"]);
  const unlisted = await manager.forge(message, "setup-pick:::channel", ["123"]);
  expect(unlisted.message.content).toBe(en.refusals["bad-option"]);
  expect(await readServer(table, server.guildId)).toMatchObject({
    channel: null,
    role: null,
    results: true,
  });

  for (const channel of [discord.addThread(server), discord.addServer()]) {
    await expect(manager.select(message, say.choose.channel, channel)).rejects.toThrow("channel");
  }
});
