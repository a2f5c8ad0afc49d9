// Windows so narrow that a few seeds of the simulation may miss them, each opened on purpose.
import { expect, test } from "vitest";
import { readPlayer } from "../../src/player/kinds/players.ts";
import { readVersus } from "../../src/ranking/kinds.ts";
import { MINUTE } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import {
  delayCalls,
  failCalls,
  intercept,
  isWrite,
  loseAnswers,
  savesMatch,
  takesLease,
} from "../support/faults.ts";
import {
  dmBoard,
  isDmTo,
  matchOf,
  meanwhile,
  playMoves,
  resign,
  startGame,
} from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

test("of two moves that read the same position, the one saved second is refused", async () => {
  const world = await createWorld();
  const { id } = await startGame(world);
  const play = (move) => world.one.run("downfall turn", { move });
  delayCalls(world.botTable, savesMatch, () => meanwhile(world, () => play("2+1")), 1);
  expect((await play("1+1")).message.content).toContain(en.refusals["not-your-turn"]);
  expect((await matchOf(world, id)).record.moves).toEqual(["2+1"]);
});

test("a typed move that arrives after later ones is refused", async () => {
  const world = await createWorld();
  const { discord, one, two } = world;
  const { id } = await startGame(world);
  const late = one.draft.run("downfall turn", { move: "3+1" });
  world.clock.advance(1);
  await meanwhile(world, async () => {
    await one.run("downfall turn", { move: "1+1" });
    await two.run("downfall turn", { move: "2+1" });
  });
  expect((await discord.send(late)).message.content).toContain(en.refusals.outdated);
  expect((await matchOf(world, id)).record.moves).toEqual(["1+1", "2+1"]);
});

test("two changes that read the same player are both kept", async () => {
  const world = await createWorld();
  const { one, two, three } = world;
  const block = (player) => one.run("downfall block", { player });
  delayCalls(world.botTable, isWrite, () => meanwhile(world, () => block(three)), 1);
  await block(two);
  expect((await readPlayer(world.table, one.id)).blocked).toEqual([three.id, two.id]);
});

test("a move made while a worker holds the match stays due, should the stream fail", async () => {
  const world = await createWorld();
  const { discord, one, two } = world;
  const { id } = await startGame(world);
  discord.intercept = async (call, proceed) => {
    if (isDmTo(two, call)) {
      discord.intercept = undefined;
      await meanwhile(world, () => two.run("downfall turn", { move: "2+1" }));
      failCalls(world.botTable, ({ name }) => name === "GetItem", 1);
    }
    return proceed();
  };
  await one.run("downfall turn", { move: "1+1" });
  expect(world.failures.splice(0)).toEqual([expect.stringContaining("could not be attended to")]);
  await world.sweep();
  expect(one.notifications.at(-1).id).toBe(dmBoard(one, id).id);
  expect(dmBoard(one, id).content).toContain("wheel 2");
});

test("a sweep leaves alone a match that another worker holds", async () => {
  const world = await createWorld();
  const { cloud, discord, two } = world;
  const game = await startGame(world);
  let callsBySweep = null;
  discord.intercept = async (call, proceed) => {
    if (isDmTo(two, call)) {
      discord.intercept = undefined;
      const before = discord.calls.length;
      await cloud.sweep();
      callsBySweep = discord.calls.slice(before);
    }
    return proceed();
  };
  await playMoves(world, game, 1);
  expect(callsBySweep).toEqual([]);
  expect(dmBoard(two, game.id).content).toContain("**Your move**");
});

test("a notice that lands only after the search for it is not sent twice", async () => {
  const world = await createWorld();
  const { discord, two } = world;
  const game = await startGame(world);
  let land = null;
  discord.intercept = async (call, proceed) => {
    if (!isDmTo(two, call)) return proceed();
    if (land) return land().then(proceed);
    land = proceed;
    return new Response("", { status: 504 });
  };
  const before = two.notifications.length;
  await playMoves(world, game, 1);
  await world.pass(MINUTE);
  expect(two.notifications.slice(before)).toMatchObject([{ id: dmBoard(two, game.id).id }]);
});

test("a worker that froze past its lease does not send what another has sent since", async () => {
  const world = await createWorld();
  const { clock, cloud, two } = world;
  const game = await startGame(world);
  const freeze = async (send) => {
    const lease = await send();
    clock.advance(MINUTE);
    await cloud.sweep();
    // Long enough for Discord to forget the nonce.
    clock.advance(10 * MINUTE);
    return lease;
  };
  intercept(world.botTable, takesLease, freeze, 1);
  const before = two.notifications.length;
  await playMoves(world, game, 1);
  expect(two.notifications.slice(before)).toMatchObject([{ id: dmBoard(two, game.id).id }]);
  expect(world.failures.splice(0)).toEqual([expect.stringContaining("The lease ran out.")]);
});

test.each([
  ["fails", failCalls],
  ["looks lost", loseAnswers],
])(
  "a result counts once, at the old ratings, when the second player's write %s",
  async (_, fault) => {
    const world = await createWorld();
    const { one, two, table } = world;
    const game = await startGame(world);
    await playMoves(world, game, 2);
    const savesTwo = ({ name, input: { Key } }) =>
      name === "UpdateItem" && Key.pk === `player#${two.id}` && Key.sk === "player";
    fault(world.botTable, savesTwo, 1);
    await resign(one, game.id);
    expect(world.failures.splice(0)).toHaveLength(1);
    await world.pass(MINUTE);

    const [loser, winner] = await Promise.all([one, two].map(({ id }) => readPlayer(table, id)));
    const [lost, won] = [0, 1].map((wins) => ({ wins, losses: 1 - wins, draws: 0 }));
    expect([loser.tally, winner.tally]).toEqual([lost, won]);
    expect(await readVersus(table, two.id, one.id)).toEqual(won);
    expect(winner.rating.rating - 1500).toBeCloseTo(1500 - loser.rating.rating);
  },
);
