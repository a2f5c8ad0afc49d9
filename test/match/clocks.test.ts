import { expect, test } from "vitest";
import { ledgerAttributes, matchKey, readMatch } from "../../src/match/kinds/matches.ts";
import { update } from "../../src/store/database.ts";
import { DAY, HOUR, MINUTE, SECOND, WEEK } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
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
import { ticking } from "../support/ticking.ts";
import { createWorld } from "../support/world.ts";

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
  const { world, game, discord, clock, until, ending } = await ticking();
  cutOff({ discord });
  const useUpTries = async () => {
    const { ledger } = await readMatch(world.table, game.id);
    ledger.retry.tries = 179;
    await update(world.table, matchKey(game.id), { set: ledgerAttributes(ledger) });
  };
  await until(20 * HOUR);
  // Other messages may have used the tries, so the reminder has its week whatever their number.
  await useUpTries();
  await until(23 * HOUR);
  clock.advance(WEEK - 6 * HOUR);
  await until(WEEK + 19 * HOUR);
  expect(await ending()).toBeNull();
  await until(WEEK + 21 * HOUR);
  await useUpTries();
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
