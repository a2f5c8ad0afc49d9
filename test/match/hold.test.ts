// A player who has just moved on the page is not sent what they can already see.
import { expect, test } from "vitest";
import { readMove } from "../../src/game/move.ts";
import { playMove } from "../../src/match/actions/moves.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/system/time.ts";
import { callerAs } from "../support/calling.ts";
import { dmBoard, matchOf, nextMove, playMoves, resign, startGame } from "../support/playing.ts";
import { ticking } from "../support/ticking.ts";
import { createWorld } from "../support/world.ts";

async function playOnPage(world, game, written) {
  const { user, move } = await nextMove(world, game);
  const at = world.clock.now();
  const caller = await callerAs({ table: world.botTable }, user.id, { id: `page-${at}`, at });
  const request = { move: readMove(written ?? move).move, onPage: true };
  expect(await playMove(caller, game.id, request)).toMatchObject({ kind: "game" });
  await world.cloud.idle();
  await world.pass(SECOND);
}

function countBotCalls({ discord }) {
  const calls = [];
  discord.intercept = ({ route, withBotToken }, proceed) => {
    if (withBotToken) calls.push(route);
    return proceed();
  };
  return calls;
}

test.each([true, false])("a notice is held for a minute, and then sent (DMs %s)", async (dms) => {
  const { world, game, one, two, until, since } = await ticking();
  await one.run("downfall settings", { dms });
  const before = one.notifications.length;
  await playOnPage(world, game);
  expect(two.notifications.at(-1).content).toContain("Your move");
  await playMoves(world, game, 1);
  const repliedAt = (await matchOf(world, game.id)).turn.since;
  await until(repliedAt - since + MINUTE - SECOND);
  expect(one.notifications).toHaveLength(before);

  await world.pass(2 * SECOND);
  const [notice, ...more] = one.notifications.slice(before);
  expect(notice.content).toMatch(/your move/i);
  expect(notice.content).toContain(`<t:${Math.floor((repliedAt + DAY) / SECOND)}:R>`);
  expect(more).toEqual([]);
});

test("the mover's own board catches up after a minute, and a later reply is sent at once", async () => {
  const { world, game, one } = await ticking();
  const board = dmBoard(one, game.id).content;
  await playOnPage(world, game);
  expect(dmBoard(one, game.id).content).toBe(board);
  await world.pass(MINUTE);
  expect(dmBoard(one, game.id).content).not.toContain("Your move");
  await playMoves(world, game, 1);
  expect(dmBoard(one, game.id).content).toContain("Your move");
});

test("a move in Discord, a draw offer and the end are each the end of a hold", async () => {
  const { world, game, one, two } = await ticking();
  const heard = async (act) => {
    const before = one.notifications.length;
    await act();
    return one.notifications.length - before;
  };
  await playOnPage(world, game);
  expect(await heard(() => playMoves(world, game, 3))).toBe(1);
  await playOnPage(world, game);
  expect(await heard(() => two.run("downfall draw"))).toBe(1);
  await playMoves(world, game, 1);
  await playOnPage(world, game);
  expect(await heard(() => resign(two, game.id))).toBe(1);
});

test("a hold moves neither the reminder nor the deadline", async () => {
  const { world, game, ending, reminders } = await ticking(1);
  await playOnPage(world, game);
  await playOnPage(world, game);
  const { since } = (await matchOf(world, game.id)).turn;
  await world.pass(2 * HOUR);
  expect(reminders().map(({ sentAt }) => sentAt)).toEqual([since + 48 * MINUTE]);
  expect(await ending()).toMatchObject({ reason: "timeout", at: since + HOUR });
});

test("a live game of ten minutes makes at most 20 calls with the bot's token", async () => {
  const world = await createWorld();
  const { one, two } = world;
  const calls = countBotCalls(world);
  const game = await startGame(world);
  for (let n = 0; n < 20; n++) {
    await playOnPage(world, game, `${(n % 4) + 1}+1`);
    await world.pass((n % 2 === 0 ? 10 : 48) * SECOND);
  }
  expect([one, two].map(({ notifications }) => notifications.filter((it) => !it.origin))).toEqual([
    [expect.anything()],
    [expect.anything()],
  ]);
  await resign(one, game.id);
  await world.pass(HOUR);
  expect(dmBoard(two, game.id).content).toContain("resigned");
  expect(calls.length).toBeLessThanOrEqual(20);
});
