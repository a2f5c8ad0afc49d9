import { expect, test } from "vitest";
import { playerKey } from "../../src/player/kinds/players.ts";
import { remove } from "../../src/store/database.ts";
import { deleteData } from "../support/events.ts";
import { startGame } from "../support/playing.ts";
import { solveToday } from "../support/puzzling.ts";
import { createWorld, everything } from "../support/world.ts";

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

test("rows that are left without their player's own item can be deleted too", async () => {
  const world = await createWorld();
  const { one, table } = world;
  await solveToday(one);
  await remove(table, playerKey(one.id));
  expect(await everything(world)).not.toEqual([]);
  await deleteData(one);
  expect(await everything(world)).toEqual([]);
});
