import { expect, test } from "vitest";
import { callDiscord } from "../../src/discord/http.ts";
import { payloadOf } from "../../src/discord/message.ts";
import { createRest } from "../../src/discord/rest.ts";
import { rateLimited, refuse } from "../../src/playground/stand-in/stand-in.ts";
import { readMatch } from "../../src/store/matches.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/system/time.ts";
import { anyCall, failCalls, intercept } from "../support/faults.ts";
import {
  dmBoard,
  dmBoards,
  gameIdOf,
  green,
  matchOf,
  playMoves,
  resign,
  startGame,
} from "../support/playing.ts";
import { createWorld, testClock } from "../support/world.ts";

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

test("a worker slows down after a refusal for the rate limit, and later speeds up", async () => {
  const clock = testClock();
  const answers = [rateLimited(0.5), rateLimited(0.5)];
  const fetch = async () => answers.shift() ?? Response.json({});
  const rest = createRest({ apiUrl: "http://127.0.0.1:9", fetch, clock, token: async () => "" });
  const callsInASecond = async () => {
    let calls = 0;
    for (const start = clock.now(); clock.now() < start + SECOND; calls++)
      await rest({ method: "GET", path: "/" });
    return calls;
  };
  await rest({ method: "GET", path: "/" });
  expect(await callsInASecond()).toBeLessThan(25);
  clock.advance(MINUTE);
  expect(await callsInASecond()).toBeGreaterThan(40);
});

test("a board is redrawn when its move's deferred reply went to another message", async () => {
  const world = await createWorld();
  const game = await startGame(world);
  const { one, discord } = world;
  const { message: preview } = await one.pick(dmBoard(one, game.id), () => true);

  // The hand-off lands, but looks lost, so the first answer is a new message that says so.
  const press = one.draft.press(preview, green);
  const body = JSON.stringify({ type: 4, data: payloadOf({ content: "Something failed." }) });
  const headers = { "content-type": "application/json" };
  const callback = `http://127.0.0.1:9/interactions/${press.id}/${press.token}/callback`;
  await discord.fetch(callback, { method: "POST", headers, body });
  world.lag = 2 * SECOND;
  await discord.send(press);
  await world.pass(MINUTE);
  expect(discord.message(preview.id).content).toContain("Waiting for");
});

test("a channel that blocks mentions saves nobody from their clock", async () => {
  const world = await createWorld();
  const game = await startGame(world, { clock: 1 });
  await playMoves(world, game, 2);
  await world.one.run("downfall settings", { dms: false });
  world.discord.intercept = ({ path }, proceed) =>
    path.includes(world.server.id) ? Response.json({ code: 200_000 }, { status: 400 }) : proceed();
  await world.pass(HOUR + MINUTE);
  expect((await matchOf(world, game.id)).ending).toMatchObject({ reason: "timeout", by: "front" });
});

test("a game keeps nobody's rating once it is counted", async () => {
  const world = await createWorld();
  const game = await startGame(world);
  await playMoves(world, game, 2);
  await resign(world.one, game.id);
  const { ledger } = await readMatch(world.table, game.id);
  expect(ledger).toMatchObject({ counted: true, ratings: null });
});

test("a refused form is reported by its field, and not by its value", async () => {
  const fault = { code: "BASE_TYPE_MAX_LENGTH", message: "a value" };
  const errors = { components: { 0: { label: { _errors: [fault] } } } };
  const fetch = async () => Response.json({ code: 50035, errors }, { status: 400 });
  const call = callDiscord({ apiUrl: "http://127.0.0.1:9", fetch }, { method: "GET", path: "/" });
  await expect(call).rejects.toThrow(
    /^status 400, code 50035, components\.0\.label BASE_TYPE_MAX_LENGTH$/,
  );
});

test("a signed request that cannot be read raises an alarm, and an unsigned one does not", async () => {
  const { cloud, discord, failures, logs } = await createWorld();
  await cloud.invoke({ headers: {}, body: "{}" });
  expect([logs, failures]).toEqual([[expect.stringContaining("status 401")], []]);
  await cloud.invoke({ headers: discord.sign("{}"), body: "{}" });
  expect(failures.splice(0)).toEqual([expect.stringContaining("status 400")]);
});

test("a card whose upload looked lost is not replaced by a private reply", async () => {
  const world = await createWorld();
  const { discord, one, two } = world;
  const place = discord.addGroup({ installedBy: [one, two] });
  const { id, card } = await startGame(world, { place });
  await resign(one, id, place);
  discord.intercept = async ({ route }, proceed) => {
    const response = await proceed();
    if (!route.endsWith("/callback")) return response;
    // A second attempt would now end in an apology.
    failCalls(world.botTable, anyCall);
    return new Response("", { status: 502 });
  };
  await two.press(discord.message(card.id), "My board");
  expect(discord.message(card.id).attachments).toMatchObject([{ filename: "faces.png" }]);
});

test("a rotated token is read at the first refusal, and delays no notice", async () => {
  const world = await createWorld();
  const game = await startGame(world);
  world.discord.rotateToken();
  world.token = world.discord.botToken;
  await playMoves(world, game, 1);
  expect(dmBoard(world.two, game.id).content).toContain("Your move");
});

test("one sweep reaches all that is due, however short the table's pages", async () => {
  const world = await createWorld();
  // There are more of them than the index has shards.
  const cards = [];
  while (cards.length < 6) cards.push((await world.one.run("downfall challenge")).message);
  const shorten = (send, { input }) => {
    input.Limit = 1;
    return send();
  };
  intercept(world.botTable, ({ name }) => name === "Query", shorten);
  world.clock.advance(8 * DAY);
  await world.sweep();
  for (const card of cards) expect((await matchOf(world, gameIdOf(card))).closed).toBeTruthy();
});
