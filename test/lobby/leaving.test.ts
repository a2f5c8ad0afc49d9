import { expect, test } from "vitest";
import { MINUTE, WEEK } from "../../src/system/time.ts";
import { deleteData } from "../support/events.ts";
import { createWorld } from "../support/world.ts";

test("a deletion removes the notice of a lapsed challenge, though it is outside the lobby", async () => {
  const world = await createWorld();
  const { one, manager, discord, server } = world;
  await manager.run("downfall-admin setup", { channel: discord.addChannel(server, "lobby") });
  one.closeDms();
  await one.run("downfall play");
  await world.pass(WEEK + MINUTE);
  const [notice] = one.notifications;
  expect(notice.channelId).toBe(server.id);
  await deleteData(one);
  await world.pass(10 * MINUTE);
  expect(discord.message(notice.id)).toBeUndefined();
});
