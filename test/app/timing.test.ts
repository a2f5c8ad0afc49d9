// Answers within Discord's three seconds, whatever is slow and whatever our own clock says.
import { expect, test } from "vitest";
import { createEndpoint } from "../../src/app/endpoint.ts";
import { selfSetting } from "../../src/system/clock.ts";
import { MINUTE, SECOND } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { partsOf, redeploy } from "../failures/service.ts";
import { anyCall, delayCalls } from "../support/faults.ts";
import { dmBoard, matchOf, playMoves, startGame } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

const MOVE = ["downfall turn", { move: "1+2" }];

/** Never ends, and lets time run in small steps until the request has been answered. */
function hanging(clock, isAnswered) {
  return async () => {
    while (!isAnswered()) {
      clock.advance(50);
      await new Promise((resolve) => setImmediate(resolve));
    }
    return new Promise(() => {});
  };
}

async function withHangs({ upload, table, lag }) {
  const world = await createWorld();
  const { id } = await startGame(world);
  const parts = await partsOf(world);
  let isAnswered = false;
  let hasHung = false;
  const run = hanging(world.clock, () => isAnswered);
  // One of them moves the clock for all.
  const hang = () => {
    if (hasHung) return new Promise(() => {});
    hasHung = true;
    return run();
  };
  if (table) delayCalls(parts.table, anyCall, hang);
  const endpoint = createEndpoint({ ...parts, handOff: hang, ...(upload && { fetch: hang }) });
  world.cloud.invoke = (event) =>
    endpoint(event).finally(() => {
      isAnswered = true;
    });
  world.lag = lag;
  const outcome = await world.one.run(...MOVE);
  expect(world.failures.splice(0)).toEqual([expect.stringContaining("A hand-off failed")]);
  return { outcome, moves: (await matchOf(world, id)).record.moves };
}

test.each([0, 1700])(
  "a saved move is told as saved when its upload and the hand-off hang, %i ms late",
  async (lag) => {
    const { outcome, moves } = await withHangs({ upload: true, lag });
    expect([outcome.failure, moves]).toEqual([undefined, ["1+2"]]);
    expect(outcome.message.content).toContain("You turned wheel 1");
    expect(outcome.message.onlyFor).toBeDefined();
  },
);

test.each([0, 2500])(
  "a table and a hand-off that hang still get an answer, %i ms late",
  async (lag) => {
    const { outcome, moves } = await withHangs({ table: true, lag });
    expect([outcome.failure, moves]).toEqual([undefined, []]);
    expect(outcome.message.content).toBe(en.refusals.failed);
  },
);

async function onClockThatIsOff(lead) {
  const world = await createWorld();
  const own = { ...world.clock, lead, now: () => world.clock.now() + own.lead };
  await redeploy(world, { clock: selfSetting(own) });
  return { world, own };
}

test.each([2 * SECOND, 90 * SECOND, 4.9 * MINUTE, -2 * SECOND, -4.9 * MINUTE])(
  "a clock that is %i ms fast defers nothing, and sends every board",
  async (lead) => {
    const { world } = await onClockThatIsOff(lead);
    const game = await startGame(world);
    const { type } = await playMoves(world, game, 1);
    expect(type).toBe(4);
    expect(dmBoard(world.two, game.id).content).toContain("Your move");
    const replay = await world.one.run("downfall my-data");
    expect(replay.message.attachments).toHaveLength(1);
  },
);

test("a request that really is late is still deferred, and a clock that jumps is followed", async () => {
  const { world, own } = await onClockThatIsOff(90 * SECOND);
  const typeOfAnswer = async () => (await world.one.run("downfall rules")).type;
  expect(await typeOfAnswer()).toBe(4);
  world.lag = 2000;
  expect(await typeOfAnswer()).toBe(5);
  world.lag = 0;
  own.lead = 3 * MINUTE;
  expect(await typeOfAnswer()).toBe(4);
});

test("old requests cannot walk the clock back to let older ones in", async () => {
  const { world } = await onClockThatIsOff(0);
  const drafts = [];
  for (let n = 0; n < 2; n++) {
    drafts.unshift(world.one.draft.run("downfall rules"));
    world.clock.advance(4 * MINUTE);
  }
  const statuses = [];
  for (const draft of drafts) statuses.push((await world.cloud.invoke(draft)).statusCode);
  expect(statuses).toEqual([200, 401]);
});
