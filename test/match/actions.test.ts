// The actions, with no interaction and no Discord.
import { expect, test } from "vitest";
import { answerChallenge, makeChallenge } from "../../src/match/actions/challenges.ts";
import { resignGame } from "../../src/match/actions/endings.ts";
import { listFinished, viewGame } from "../../src/match/actions/games.ts";
import { playMove } from "../../src/match/actions/moves.ts";
import { wantRematch } from "../../src/match/actions/rematches.ts";
import { startSoloGame } from "../../src/match/actions/solo.ts";
import { countResult, readRatings } from "../../src/match/duty/results.ts";
import { createMatch, readMatch } from "../../src/match/kinds/matches.ts";
import { matchIdFrom } from "../../src/match/model/id.ts";
import { readPlayer } from "../../src/player/kinds/players.ts";
import { chooseMove } from "../../src/strategy/computer.ts";
import { callerAs } from "../support/calling.ts";
import { createWorld, seededRandom } from "../support/world.ts";

async function setUp() {
  const { table, discord, clock } = await createWorld();
  const service = { table, random: seededRandom(3), listeners: [] };
  let acts = 0;
  const as = (user, id = `act ${++acts}`) =>
    callerAs(service, user, { id, at: clock.now() + acts });
  const terms = { mode: "quick", hours: 24, rated: true };
  const challenge = async (user, act) =>
    makeChallenge(await as(user, act), { invited: null, first: "me", terms });
  const start = async () => {
    const { id } = await challenge("ann");
    return answerChallenge(await as("bob"), id, { answer: "accept", pressed: null });
  };
  return { service, table, discord, as, challenge, start };
}

test("two players are seated, play a game out, and have it counted", async () => {
  const { service, table, discord, as, start } = await setUp();
  let facts = await start();
  const { id } = facts;
  const early = await playMove(await as("bob"), id, { move: { wheel: 1, notches: 1 } });
  expect(early).toMatchObject({ kind: "refused", code: "not-your-turn" });

  while (facts.toMove) {
    expect(facts.record).toBeUndefined();
    const mover = await as(facts.players[facts.toMove].id);
    const move = chooseMove((await viewGame(mover, id)).view, "easy", 1);
    facts = await playMove(mover, id, { move });
    expect(facts.kind).toBe("game");
  }
  const { match, ledger } = await readMatch(table, id);
  expect(match.playedAt).toHaveLength(match.record.moves.length);
  const { at } = match.ending;
  const ratings = await readRatings(service, match, at);
  const changes = await countResult(service, { match, ledger: { ...ledger, ratings } }, at);

  const winner = match.players[match.ending.winner].id;
  expect((await readPlayer(table, winner)).tally).toEqual({ wins: 1, losses: 0, draws: 0 });
  expect(changes[match.ending.winner]).toEqual({ from: 1500, to: 1662 });
  expect((await listFinished(await as(winner), 5)).items).toMatchObject([
    { id, record: match.record },
  ]);
  expect(discord.calls).toEqual([]);
});

const TWINS = ["1609729011536101376", "1609731132402696192"];

test.each(["ann", "bob"])(
  "an id that is taken is passed over for %s, and a retry finds their own",
  async (second) => {
    const { challenge } = await setUp();
    expect(TWINS.map((source) => matchIdFrom(source))).toEqual(["xm026xq2", "xm026xq2"]);
    const make = async () => [await challenge("ann", TWINS[0]), await challenge(second, TWINS[1])];
    const made = await make();
    expect(made).toMatchObject([{ id: "xm026xq2" }, { challenger: { id: second } }]);
    expect(made[1].id).not.toBe("xm026xq2");
    expect(await make()).toEqual(made);
  },
);

test("two who race for one id each get a game of their own", async () => {
  const { as } = await setUp();
  const start = async (user, n) =>
    startSoloGame(await as(user, TWINS[n]), { mode: "quick", level: "easy" });
  const games = await Promise.all(["ann", "bob"].map(start));
  expect(games.map(({ players }) => players.front.id)).toEqual(["ann", "bob"]);
  expect(games[0].id).not.toBe(games[1].id);
});

test("a rematch whose id is taken gets another, which both players find", async () => {
  const { table, as, start, challenge } = await setUp();
  const { id } = await start();
  const taken = matchIdFrom(`rematch of ${id}`);
  const { match: other } = await readMatch(table, (await challenge("cy")).id);
  await createMatch(table, { ...other, id: taken });
  await resignGame(await as("ann"), id, { onlyToCallOff: true });
  const want = async (user) => (await wantRematch(await as(user), id)).game;
  expect(await want("ann")).toBeUndefined();
  const rematch = await want("bob");
  expect(rematch).toMatchObject({ isRematch: true, players: { front: { id: "bob" } } });
  expect(rematch.id).not.toBe(taken);
  expect((await want("ann")).id).toBe(rematch.id);
});
