// The use cases, with no interaction and no Discord.
import { expect, test } from "vitest";
import { viewOf } from "../../src/game/view.ts";
import { acceptChallenge, makeChallenge } from "../../src/match/actions/challenges.ts";
import { resignGame } from "../../src/match/actions/endings.ts";
import { playMove } from "../../src/match/actions/moves.ts";
import { wantRematch } from "../../src/match/actions/rematches.ts";
import { startSoloGame } from "../../src/match/actions/solo.ts";
import { countResult, readRatings } from "../../src/match/duty/results.ts";
import { finishedGames, seatedAt } from "../../src/match/kinds/games.ts";
import { createMatch, readMatch } from "../../src/match/kinds/matches.ts";
import { matchIdFrom } from "../../src/match/model/id.ts";
import { gameOf, toMove } from "../../src/match/model/match.ts";
import { readPlayer } from "../../src/player/kinds/players.ts";
import { chooseMove } from "../../src/strategy/computer.ts";
import { createWorld, seededRandom } from "../support/world.ts";

const person = (id) => ({ kind: "person", id, name: id, locale: "en-US" });

async function setUp() {
  const { table, discord, clock } = await createWorld();
  const service = { table, random: seededRandom(3) };
  let acts = 0;
  const act = (id = `act ${++acts}`) => ({ id, at: clock.now() + acts });
  const challenge = async (user, made = act()) => {
    const offer = {
      challenger: person(user),
      invited: null,
      first: "me",
      terms: { mode: "quick", hours: 24, rated: true },
      place: { channel: "here", server: null, locale: "en-US", canPost: false },
    };
    return makeChallenge(service, await readPlayer(table, user), offer, made);
  };
  const start = async () =>
    acceptChallenge(service, await challenge("ann"), { person: person("bob"), card: null }, act());
  return { service, table, discord, act, challenge, start };
}

test("two players are seated, play a game out, and have it counted", async () => {
  const { service, table, discord, act, start } = await setUp();
  let stored = await start();
  const early = await playMove(
    service,
    seatedAt(stored, "bob"),
    { move: { wheel: 1, notches: 1 }, person: person("bob") },
    act(),
  );
  expect(early.refused).toEqual({ kind: "refused", code: "not-your-turn" });

  for (let seat = "front"; seat; seat = toMove(stored.match)) {
    const mover = stored.match.players[seat];
    const move = chooseMove(viewOf(gameOf(stored.match), seat), "easy", 1);
    const played = await playMove(
      service,
      seatedAt(stored, mover.id),
      { move, person: mover },
      act(),
    );
    expect(played.refused).toBeUndefined();
    stored = played.game;
  }
  const { match, ledger } = await readMatch(table, stored.match.id);
  expect(match.playedAt).toHaveLength(match.record.moves.length);
  const ratings = await readRatings(service, match, match.ending.at);
  const changes = await countResult(
    service,
    { match, ledger: { ...ledger, ratings } },
    match.ending.at,
  );

  const winner = match.players[match.ending.winner].id;
  expect((await readPlayer(table, winner)).tally).toEqual({ wins: 1, losses: 0, draws: 0 });
  expect(changes[match.ending.winner]).toEqual({ from: 1500, to: 1662 });
  expect((await finishedGames(service, winner, 5)).matches).toMatchObject([{ match }]);
  expect(discord.calls).toEqual([]);
});

const TWINS = ["1609729011536101376", "1609731132402696192"];

test.each(["ann", "bob"])(
  "an id that is taken is passed over for %s, and a retry finds their own",
  async (second) => {
    const { act, challenge } = await setUp();
    expect(TWINS.map((seed) => matchIdFrom(seed))).toEqual(["xm026xq2", "xm026xq2"]);
    const make = async () => [
      (await challenge("ann", act(TWINS[0]))).match,
      (await challenge(second, act(TWINS[1]))).match,
    ];
    const made = await make();
    expect(made).toMatchObject([{ id: "xm026xq2" }, { challenger: { id: second } }]);
    expect(made[1].id).not.toBe("xm026xq2");
    expect(await make()).toEqual(made);
  },
);

test("two who race for one id each get a game of their own", async () => {
  const { service, act } = await setUp();
  const start = (user, n) =>
    startSoloGame(service, { person: person(user), mode: "quick", level: "easy" }, act(TWINS[n]));
  const games = await Promise.all(["ann", "bob"].map(start));
  expect(games.map(({ match }) => match.players.front.id)).toEqual(["ann", "bob"]);
  expect(games[0].match.id).not.toBe(games[1].match.id);
});

test("a rematch whose id is taken gets another, which both players find", async () => {
  const { service, table, act, start, challenge } = await setUp();
  const stored = await start();
  const { id } = stored.match;
  const taken = matchIdFrom(`rematch of ${id}`);
  await createMatch(table, { ...(await challenge("cy")).match, id: taken });
  await resignGame(service, seatedAt(stored, "ann"), { onlyToCallOff: true }, act());
  const want = async (user) => {
    const game = seatedAt(await readMatch(table, id), user);
    return (await wantRematch(service, await readPlayer(table, user), game, act())).rematch?.match;
  };
  expect(await want("ann")).toBeUndefined();
  const rematch = await want("bob");
  expect(rematch).toMatchObject({ origin: { kind: "rematch" }, players: { front: { id: "bob" } } });
  expect(rematch.id).not.toBe(taken);
  expect(await want("ann")).toEqual(rematch);
});
