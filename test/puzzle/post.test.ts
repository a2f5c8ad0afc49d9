import { expect, test } from "vitest";
import { dawnOf } from "../../src/puzzle/model/calendar.ts";
import { timeToPost } from "../../src/puzzle/model/post.ts";
import { DAY, HOUR, MINUTE } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { isDmTo, playMoves, startGame } from "../support/playing.ts";
import { dayOn, openPuzzle, playStops, solutionOn, solveToday } from "../support/puzzling.ts";
import { createWorld, everything } from "../support/world.ts";

const TODAY = 91;
const SILENT = 4096;

/** Today's time to post has passed, and a manager has asked for the puzzle. */
async function posting(options) {
  const world = await createWorld(options);
  const { discord, server, manager, three } = world;
  const lobby = discord.addChannel(server, "lobby");
  const setUp = async (values) => (await manager.run("downfall-admin setup", values)).message;
  world.clock.advance(HOUR);
  await setUp({ channel: lobby, puzzle: true });
  const posts = (place = lobby) => three.sees(place).filter(({ origin }) => !origin);
  return { ...world, world, lobby, setUp, posts, days: (place) => posts(place).map(dayOn) };
}

test("each day's picture is posted once, silently, with a count of this server's solvers", async () => {
  const { world, discord, one, two, three, setUp, posts, days } = await posting();
  expect(posts()[0].content).toContain("Nobody here has solved");
  const solution = await solutionOn(TODAY);
  await playStops(one, (await one.press(posts()[0], "Play")).message, solution);
  // Two dawdles on empty wheel 1, and three plays in another server.
  const board = await openPuzzle(two);
  await playStops(two, (await two.forge(board, `puzzle-play:::${TODAY} 0 1+1`)).message, solution);
  await solveToday(three, discord.addServer());
  await setUp({ puzzle: false });
  await setUp({ puzzle: true });

  await world.pass(DAY);
  expect(days()).toEqual([TODAY, TODAY + 1]);
  const post = posts()[1];
  expect(post.content).toContain("2 players here solved yesterday's puzzle, and 1 made par.");
  expect(post.content).not.toMatch(/One|Two|<@/);
  expect(post.attachments[0].description).toMatch(/^The puzzle\./);
  expect(post.flags & SILENT).toBe(SILENT);
  expect([one, two, three].flatMap(({ notifications }) => notifications)).toEqual([]);

  expect((await setUp({ puzzle: false })).content).toContain("Daily puzzle: off");
  await world.pass(2 * DAY);
  expect(days()).toHaveLength(2);
});

test("days that were missed are not caught up", async () => {
  const { world, days } = await posting();
  world.clock.advance(3 * DAY);
  await world.pass(HOUR);
  expect(days()).toEqual([TODAY, TODAY + 3]);
});

test("a post whose answer was lost is found again, long after its nonce has run out", async () => {
  const { world, discord, days } = await posting();
  discord.intercept = async (_call, proceed) => {
    if (days().length === 1) await proceed();
    return new Response("", { status: 502 });
  };
  await world.pass(DAY + HOUR);
  expect(await everything(world)).toContainEqual(
    expect.objectContaining({ sk: "puzzle-post", dueShard: expect.stringMatching(/^timer/) }),
  );
  discord.intercept = undefined;
  await world.pass(HOUR);
  expect(days()).toEqual([TODAY, TODAY + 1]);
});

test("a post that was found again is not made anew when a moderator then deletes it", async () => {
  const { world, discord, days, posts } = await posting();
  discord.intercept = async ({ route }, proceed) => {
    if (route.startsWith("GET")) return proceed();
    if (route.startsWith("POST")) await proceed();
    return new Response("", { status: 502 });
  };
  await world.pass(DAY);
  await world.pass(HOUR);
  discord.intercept = undefined;
  discord.deleteMessage(posts()[1]);
  await world.pass(HOUR);
  expect(days()).toEqual([TODAY]);
});

test("it stops when its channel is lost, tells managers, and follows them to a new lobby", async () => {
  const { world, discord, server, lobby, setUp, days } = await posting();
  discord.deleteChannel(lobby);
  await world.pass(DAY);
  expect((await everything(world)).filter(({ dueAt }) => dueAt)).toEqual([]);
  expect((await setUp({})).content).toContain("Daily puzzle: stopped");

  const hall = discord.addChannel(server, "hall");
  expect((await setUp({ channel: hall })).content).toContain(`Daily puzzle: in <#${hall.id}>`);
  expect(days(hall)).toEqual([TODAY + 1]);
});

test("it stops in a server that the operator no longer serves, and cannot be started there", async () => {
  const servers = [];
  const { world, setUp, days } = await posting({ servers });
  servers.push("1");
  await world.pass(2 * DAY);
  expect(days()).toEqual([TODAY]);
  expect(await world.cloud.nextDue()).toBeUndefined();
  expect((await setUp({ puzzle: true })).content).toBe(en.refusals["not-served"]);
  expect((await setUp({})).content).toContain(en.puzzle.setup.off);
});

test("after an outage, a turn's notice does not wait for the posts that fell due before it", async () => {
  const world = await createWorld();
  const { discord, clock, manager, two } = world;
  const servers = Array.from({ length: 24 }, () => discord.addServer());
  const game = await startGame(world);
  clock.advance(HOUR);
  for (const server of servers) await manager.run("downfall-admin setup", { puzzle: true }, server);
  clock.advance(DAY);
  discord.intercept = ({ withBotToken }, proceed) =>
    withBotToken ? new Response("", { status: 502 }) : proceed();
  await playMoves(world, game, 1);
  clock.advance(MINUTE);

  // No post gets an answer until the notice has gone, so a notice that waited for one would never go.
  let release = () => {};
  const notified = new Promise((resolve) => {
    release = resolve;
  });
  let [posts, postsAhead] = [0, undefined];
  discord.intercept = async (call, proceed) => {
    if (isDmTo(two, call)) {
      postsAhead = posts;
      release();
    } else if (call.route.startsWith("POST")) {
      posts++;
      await notified;
    }
    return proceed();
  };
  await world.sweep();
  expect(postsAhead).toBeLessThanOrEqual(8);
  for (const server of servers) expect(two.sees(server).map(dayOn)).toEqual([TODAY, TODAY + 1]);
});

test("with no lobby it goes where it was asked for, in the server's language", async () => {
  const { discord, clock, manager, one } = await createWorld();
  const server = discord.addServer({ locale: "fr" });
  clock.advance(HOUR);
  await manager.run("downfall-admin setup", { puzzle: true }, server);
  expect(one.sees(server).at(-1).content).toContain("Casse-tête Dix de Chute");
});

test("it goes where it was asked for once the lobby is lost, or is cleared from elsewhere", async () => {
  const { discord, clock, manager, one, server, ...world } = await createWorld();
  const [lobby, staff] = ["lobby", "staff"].map((name) => discord.addChannel(server, name));
  const setUp = (values, place) => manager.run("downfall-admin setup", values, place);
  await setUp({ channel: lobby });
  discord.deleteChannel(lobby);
  clock.advance(HOUR);
  for (const _ of ["refused", "posted"]) await setUp({ puzzle: true });
  await manager.press((await setUp({}, staff)).message, ({ label }) => /lobby/.test(label));
  await world.pass(DAY);
  expect(one.sees(server).map(dayOn)).toEqual([TODAY, TODAY + 1]);
});

test("a thousand servers' posts are spread over the day's first hour", () => {
  const minutes = Array(60).fill(0);
  for (let server = 0n; server < 1000n; server++) {
    minutes[Math.floor((timeToPost(String(server << 22n), TODAY) - dawnOf(TODAY)) / MINUTE)]++;
  }
  expect(minutes).toHaveLength(60);
  expect(Math.max(...minutes)).toBeLessThan(40);
});
