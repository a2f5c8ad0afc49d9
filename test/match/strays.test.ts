// Messages that arrived, though Discord's answer was lost.
import { expect, test } from "vitest";
import { refuse } from "../../src/playground/stand-in/stand-in.ts";
import { MINUTE } from "../../src/system/time.ts";
import { dmBoards, playMoves, startGame } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

/** The next message to that place arrives, and then nothing is answered until the nonce has lapsed. */
function loseNextPost({ discord, clock }, place) {
  let downUntil = 0;
  discord.intercept = async ({ route, path, withBotToken }, proceed) => {
    if (!downUntil && route.startsWith("POST") && path === `/channels/${place.id}/messages`) {
      downUntil = clock.now() + 3 * MINUTE;
      await proceed();
    }
    return withBotToken && clock.now() < downUntil ? new Response("", { status: 502 }) : proceed();
  };
}

test("a mention whose answer was lost is not sent again", async () => {
  const world = await createWorld();
  const game = await startGame(world);
  world.two.closeDms();
  const before = world.two.notifications.length;
  loseNextPost(world, world.server);
  await playMoves(world, game, 1);
  await world.pass(10 * MINUTE);
  const mentions = world.two.notifications.slice(before);
  expect(mentions).toHaveLength(1);

  await playMoves(world, game, 1);
  expect(world.discord.message(mentions[0].id)).toBeUndefined();
});

test("nor is it when its channel closes before we can look, and then opens again", async () => {
  const world = await createWorld();
  const { discord, server, two } = world;
  const game = await startGame(world);
  two.closeDms();
  const before = two.notifications.length;
  loseNextPost(world, server);
  await playMoves(world, game, 1);
  discord.loseChannel(server);
  await world.pass(30 * MINUTE);
  discord.regainChannel(server);
  await world.pass(60 * MINUTE);
  expect(two.notifications.slice(before)).toHaveLength(1);
});

test("a board whose answer was lost is cleared away, though DMs were turned off since", async () => {
  const world = await createWorld();
  const game = await startGame(world);
  loseNextPost(world, world.two.dm);
  await playMoves(world, game, 1);
  await world.two.run("downfall settings", { dms: false });
  await world.pass(10 * MINUTE);
  await world.two.run("downfall settings", { dms: true });
  await playMoves(world, game, 1);
  expect(dmBoards(world.two, game.id)).toHaveLength(1);
});

test("a channel that cannot be searched for strays holds up no DM", async () => {
  const world = await createWorld();
  const game = await startGame(world);
  let hasFailed = false;
  world.discord.intercept = ({ route, path, withBotToken }, proceed) => {
    if (route.startsWith("GET") && path.includes(world.server.id)) return refuse(40333);
    if (hasFailed || !withBotToken) return proceed();
    hasFailed = true;
    return new Response("", { status: 502 });
  };
  await playMoves(world, game, 1);
  await world.pass(MINUTE);
  expect(world.two.notifications.at(-1).content).toContain("Your move");
});
