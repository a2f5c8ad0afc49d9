import { expect, test } from "vitest";
import { startGame } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

test("a player's file has their own nickname, and nobody else's", async () => {
  const world = await createWorld();
  const { one, two, three, discord, server } = world;
  discord.setNickname(server, one, "Mine");
  for (const user of [two, three]) discord.setNickname(server, user, "Theirs");
  await startGame(world);
  await one.run("downfall challenge", { opponent: two });
  await three.run("downfall challenge", { opponent: one });

  const { message } = await one.run("downfall my-data", {}, discord.addServer());
  const text = Buffer.from(message.attachments[0].bytes).toString();
  const own = { server: server.guildId, name: "Mine" };
  expect(JSON.parse(text).games.filter(({ kind }) => kind === "challenge")).toMatchObject([
    { challenger: { id: one.id, nickname: own }, invited: two.id, invitedName: two.name },
    { challenger: { id: three.id, name: three.name }, invited: one.id, invitedNickname: own },
  ]);
  expect(text).not.toContain("Theirs");
});
