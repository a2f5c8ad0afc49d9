import { expect, test } from "vitest";
import { changePlayer } from "../../src/player/kinds/players.ts";
import { comeBack } from "../../src/player/model/away.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { dmBoard, matchOf, playMoves, startGame } from "../support/playing.ts";
import { ticking } from "../support/ticking.ts";
import { createWorld } from "../support/world.ts";

const stamp = (time) => `<t:${Math.floor(time / SECOND)}:R>`;

test.each([2, 10])(
  "%i days away move the deadline by just that, at once and for both",
  async (days) => {
    const { game, one, two, since, until, ending, deadline } = await ticking(72);
    await one.run("downfall away", { days });
    const due = since + 72 * HOUR + days * DAY;
    expect([deadline(), deadline(two)]).toEqual([due, due]);
    for (const user of [one, two]) {
      expect(dmBoard(user, game.id).content).toContain("away until");
      expect((await user.run("downfall games")).message.content).toContain(stamp(due));
    }
    await until(days * DAY + MINUTE);
    for (const user of [one, two])
      expect(dmBoard(user, game.id).content).not.toContain("away until");
    await until(due - since + MINUTE);
    expect(await ending()).toMatchObject({ reason: "timeout", at: due });
  },
);

test("many short absences add up, and stall a game no longer than they last", async () => {
  const { world, one, since, deadline } = await ticking(336);
  for (let absences = 0; absences < 5; absences++) {
    await one.run("downfall away", { days: 1 });
    await world.pass(3 * DAY);
  }
  expect(deadline()).toBe(since + 19 * DAY);
});

test("a player may move while away, and a turn that begins in an absence waits for the rest of it", async () => {
  const { world, game, one, clock, deadline } = await ticking();
  const back = clock.now() + 3 * DAY;
  await one.run("downfall away", { days: 3 });
  await world.pass(DAY);
  const { message } = await playMoves(world, game, 2);
  expect(message.content).toContain(stamp(back + DAY));
  expect(deadline()).toBe(back + DAY);
});

test("a game that begins in an absence waits too", async () => {
  const world = await createWorld();
  const back = world.clock.now() + 3 * DAY;
  await world.one.run("downfall away", { days: 3 });
  const { id } = await startGame(world, { clock: 24 });
  for (const user of [world.one, world.two])
    expect(dmBoard(user, id).content).toContain(stamp(back + DAY));
});

test.each(["typing", "the button"])(
  "coming back by %s gives back the unused whole days",
  async (how) => {
    const { world, game, one, two, clock, since, deadline } = await ticking();
    const left = clock.now();
    const { message } = await one.run("downfall away", { days: 10 });
    await world.pass(2.5 * DAY);
    const absence = clock.now() - left;
    const answer = await (how === "typing"
      ? one.run("downfall away", { days: 0 })
      : one.press(message, en.away.comeBack));
    expect(answer.message.content).toBe(`${en.away.back} ${en.away.left({ days: 27 })}`);
    expect([deadline(), deadline(two)]).toEqual([since + DAY + absence, since + DAY + absence]);
    expect(dmBoard(two, game.id).content).not.toContain("away until");
  },
);

test("the answer names the one-hour games, which do not wait", async () => {
  const { world, game, one, since, deadline } = await ticking(1);
  const slow = await startGame(world, { clock: 24 });
  const { content } = (await one.run("downfall away", { days: 1 })).message;
  expect(content).toContain(`\`${game.id}\` · against **Two**`);
  expect(content).not.toContain(slow.id);
  expect(deadline()).toBe(since + HOUR);
  expect((await matchOf(world, game.id)).absences.front).toEqual([]);
});

test("someone who leaves after their reminder keeps what they had, and is reminded on return", async () => {
  const { one, since, until, ending, reminders } = await ticking();
  await until(22 * HOUR);
  await one.run("downfall away", { days: 2 });
  await until(2 * DAY + 23 * HOUR);
  expect(reminders()).toHaveLength(2);
  await until(4 * DAY);
  expect(await ending()).toMatchObject({ reason: "timeout", at: since + 3 * DAY });
});

test("a player who is away does not lose, and their opponent is told once", async () => {
  const { game, one, two, until, ending, reminders } = await ticking();
  await one.run("downfall away", { days: 5 });
  await until(5 * DAY - MINUTE);
  expect(await ending()).toBeNull();
  expect(reminders()).toHaveLength(0);
  expect(two.notifications.filter(({ content }) => content.includes("is away until"))).toHaveLength(
    1,
  );
  const notices = two.notifications.length;
  await until(5 * DAY + MINUTE);
  expect(dmBoard(two, game.id).content).not.toContain("is away");
  await until(5 * DAY + 20 * HOUR);
  expect(reminders()).toHaveLength(1);
  expect(two.notifications).toHaveLength(notices);
  await until(6 * DAY + MINUTE);
  expect(await ending()).toMatchObject({ reason: "timeout" });
});

test("going away after the reminder still holds the deadline, but not in a one-hour game", async () => {
  for (const [hours, outcome] of [
    [24, null],
    [1, { reason: "timeout" }],
  ]) {
    const { one, until, ending } = await ticking(hours);
    await until(0.9 * hours * HOUR);
    await one.run("downfall away", { days: 1 });
    await until(1.5 * hours * HOUR);
    expect(await ending()).toEqual(outcome && expect.objectContaining(outcome));
  }
});

test("days away come from 30 a year, and an absence that is lengthened costs only the rest", async () => {
  const { one, clock } = await createWorld();
  const away = async (days) => (await one.run("downfall away", { days })).message.content;
  expect(await away(20)).toContain("10 days left");
  expect(await away(20)).toContain("10 days left");
  clock.advance(18 * DAY - MINUTE);
  expect(await away(5)).toContain("7 days left");
  clock.advance(10 * DAY);
  expect(await away(8)).toBe(en.refusals["away-spent"]);
  clock.advance(365 * DAY);
  expect(await away(8)).toContain("22 days left");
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

test("an absence whose early end a game missed is not counted again under the next", async () => {
  const { world, one, clock, since, deadline } = await ticking();
  const left = clock.now();
  await one.run("downfall away", { days: 10 });
  await world.pass(2 * DAY);
  await changePlayer(world.table, one.id, (player) => comeBack(player, clock.now()));
  const back = clock.now() + 3 * DAY;
  await one.run("downfall away", { days: 3 });
  expect(deadline()).toBe(since + DAY + back - left);
});

test("an absence and an operator's extension add up, and coming back keeps the extension", async () => {
  const { world, one, two, operator, clock, since, until, ending, deadline } = await ticking();
  const left = clock.now();
  await one.run("downfall away", { days: 4 });
  await operator.run("downfall-admin extend", { hours: 5 });
  expect(deadline(two)).toBe(since + 5 * DAY + 5 * HOUR);
  await world.pass(DAY);
  const due = since + DAY + 5 * HOUR + clock.now() - left;
  await one.run("downfall away", { days: 0 });
  await until(3 * DAY);
  expect(await ending()).toMatchObject({ reason: "timeout", at: due });
});

test("asking for less than the absence that one has says that nothing has changed", async () => {
  const { one, deadline } = await ticking();
  const away = async (days) => (await one.run("downfall away", { days })).message.content;
  expect(await away(10)).not.toContain(en.away.unchanged);
  const due = deadline();
  expect(await away(2)).toContain(en.away.unchanged);
  expect(deadline()).toBe(due);
  expect(await away(11)).not.toContain(en.away.unchanged);
});
