import { expect, test } from "vitest";
import { en } from "../../src/screens/words/en.ts";
import { update } from "../../src/store/database.ts";
import { ledgerAttributes, matchKey, readMatch } from "../../src/store/matches.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/system/time.ts";
import { delayCalls, intercept } from "../support/faults.ts";
import { cutOff } from "../support/outage.ts";
import {
  dmBoard,
  gameIdOf,
  matchOf,
  meanwhile,
  nextMove,
  playMoves,
  startGame,
} from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

/** Both have moved, and One's clock has just started. */
async function ticking(hours = 24, moves = 2) {
  const world = await createWorld();
  const { one, two, clock } = world;
  for (const user of [one, two]) await user.run("downfall settings", { animation: false });
  const game = await startGame(world, { clock: hours });
  await playMoves(world, game, moves);
  const { since } = (await matchOf(world, game.id)).turn;
  return {
    ...world,
    world,
    game,
    since,
    until: (time) => world.pass(since + time - clock.now()),
    ending: async () => (await matchOf(world, game.id)).ending,
    reminders: () => one.notifications.filter(({ content }) => content.includes("⏰")),
    deadline: (user = one) =>
      1000 * Number(/time runs out <t:(\d+):R>/.exec(dmBoard(user, game.id).content)[1]),
  };
}

test.each([1, 12, 72, 336])(
  "with %i hours a move: one reminder at four fifths, and a loss at the deadline",
  async (hours) => {
    const { one, two, since, until, ending, reminders, deadline } = await ticking(hours);
    expect(deadline()).toBe(since + hours * HOUR);
    await until(0.8 * hours * HOUR - SECOND);
    expect(reminders()).toHaveLength(0);
    await until(hours * HOUR - SECOND);
    expect(reminders()).toMatchObject([{ sentAt: since + 0.8 * hours * HOUR, attachments: [{}] }]);
    expect(await ending()).toBeNull();
    await until(hours * HOUR + DAY);
    expect(await ending()).toMatchObject({
      reason: "timeout",
      winner: "back",
      at: since + hours * HOUR,
    });
    for (const user of [one, two]) {
      expect(
        user.notifications.filter(({ content }) => content.includes("ran out of time")),
      ).toHaveLength(1);
    }
  },
);

test("a challenge that names no clock gives three days a move, and is rated", async () => {
  const world = await createWorld();
  const { id } = await startGame(world);
  expect((await matchOf(world, id)).terms).toMatchObject({ hours: 72, rated: true });
});

test("the story of a game lost on time blames no move", async () => {
  const { one, until } = await ticking(1, 5);
  await until(HOUR);
  expect((await one.run("downfall replay")).message.content).toContain(en.story.undecided);
});

test("a time-out before both have moved is no result", async () => {
  const { until, ending } = await ticking(24, 1);
  await until(DAY);
  expect(await ending()).toMatchObject({ reason: "timeout", aborted: true, winner: null });
});

test.each([0, 1, 2, 3])(
  "a move that races the deadline has one outcome (the sweep is %i calls ahead)",
  async (lead) => {
    const { world, game, one, two, clock, until, ending } = await ticking();
    await until(DAY - SECOND);
    clock.advance(SECOND);
    const { move } = await nextMove(world, game);
    let [calls, message] = [0, null];
    const turn = async () => {
      ({ message } = await one.run("downfall turn", { move, game: game.id }));
    };
    // The sweep asks every shard at once, and only then turns to the match.
    const isNext = ({ name }) => name !== "Query" && calls++ === lead;
    delayCalls(world.botTable, isNext, () => meanwhile(world, turn), 1);
    await world.sweep();
    await world.pass(MINUTE);
    const wasPlayed = (await matchOf(world, game.id)).record.moves.length === 3;
    expect(await ending()).toEqual(
      wasPlayed ? null : expect.objectContaining({ reason: "timeout" }),
    );
    expect(message.content).toContain(wasPlayed ? "Waiting for" : "You lost");
    expect(dmBoard(two, game.id).content).toContain(wasPlayed ? "Your move" : "You won");
  },
);

test("a reminder that is delivered late moves the deadline to 20% after it", async () => {
  const { two, discord, metrics, until, since, ending, reminders, deadline } = await ticking();
  cutOff({ discord });
  await until(2 * DAY);
  expect(await ending()).toBeNull();
  expect(metrics.findLast(({ metric }) => metric === "OwedSeconds").value * SECOND).toBeGreaterThan(
    DAY,
  );
  discord.intercept = undefined;
  await until(2 * DAY + HOUR);
  const [{ sentAt }] = reminders();
  expect(Math.abs(deadline() - (sentAt + 0.2 * DAY))).toBeLessThan(SECOND);
  expect(deadline(two)).toBe(deadline());
  await until(deadline() - since - SECOND);
  expect(await ending()).toBeNull();
  await until(3 * DAY);
  expect(await ending()).toMatchObject({ winner: "back" });
  expect(reminders()).toHaveLength(1);
});

test("a reminder that is under ten minutes late leaves the deadline alone", async () => {
  const { world, clock, since, until, reminders, deadline } = await ticking();
  await until(0.8 * DAY - SECOND);
  clock.advance(9 * MINUTE);
  await world.sweep();
  expect(reminders()).toHaveLength(1);
  expect(deadline()).toBe(since + DAY);
});

test("a sweep that reaches a deadline late gives a fresh reminder and a fresh 20%", async () => {
  const { world, clock, until, ending, reminders, deadline } = await ticking();
  await until(DAY - SECOND);
  clock.advance(11 * MINUTE);
  await world.sweep();
  expect(await ending()).toBeNull();
  expect(reminders()).toHaveLength(2);
  expect(Math.abs(deadline() - clock.now() - 0.2 * DAY)).toBeLessThan(SECOND);
  await until(2 * DAY);
  expect(await ending()).toMatchObject({ reason: "timeout" });
});

test.each(["closed", "off"])("a player whose DMs are %s counts as reminded", async (how) => {
  const { one, until, ending } = await ticking();
  if (how === "closed") one.closeDms();
  else await one.run("downfall settings", { dms: false });
  await until(DAY);
  expect(await ending()).toMatchObject({ reason: "timeout", winner: "back" });
});

test("a reminder that can never be delivered ends the game with no result, and the tries stop", async () => {
  const { world, game, discord, until, ending } = await ticking();
  cutOff({ discord });
  // A week of hourly tries at the reminder, and another at the news of the end, each cut short.
  for (const hours of [20, 24]) {
    await until(hours * HOUR);
    const { ledger } = await readMatch(world.table, game.id);
    ledger.retry.tries = 179;
    await update(world.table, matchKey(game.id), { set: ledgerAttributes(ledger) });
  }
  await until(20 * DAY);
  expect(await ending()).toMatchObject({ reason: "unreachable", aborted: true });
  expect(await world.cloud.nextDue()).toBeUndefined();
});

test("an operator's extension reaches every running clock, once, and no later turn", async () => {
  const { world, game, two, three, operator, since, until, ending, deadline } = await ticking();
  const others = [];
  await three.run("downfall settings", { dms: false });
  for (let n = 0; n < 11; n++)
    others.push(await startGame(world, { front: three, back: operator }));
  const before = others.map(({ id }) => dmBoard(operator, id).content);
  const { interaction } = await operator.run("downfall-admin extend", { hours: 5 });
  await world.discord.send(interaction);
  expect([deadline(), deadline(two)]).toEqual([since + 29 * HOUR, since + 29 * HOUR]);
  for (const [n, { id }] of others.entries())
    expect(dmBoard(operator, id).content).not.toBe(before[n]);
  await until(28 * HOUR);
  expect(await ending()).toBeNull();
  await playMoves(world, game, 1);
  expect(deadline()).toBe((await matchOf(world, game.id)).turn.since + DAY);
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
