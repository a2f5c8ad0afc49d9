import { describe, expect, test } from "vitest";
import { pack, unpack } from "../../src/event/kinds/events.ts";
import { eventTo2 } from "../../src/event/kinds/upgrades.ts";
import { careersOf, dueFirstMove, sum } from "../../src/event/model/careers.ts";
import { withdraw } from "../../src/event/model/entrants.ts";
import {
  eventSchema,
  gameIdOf,
  gamesOf,
  isIn,
  latestRound,
  liveGamesOf,
  playersOf,
  roundsOf,
} from "../../src/event/model/event.ts";
import { bracketOf } from "../../src/event/model/knockout.ts";
import { begin } from "../../src/event/model/life.ts";
import { advance } from "../../src/event/model/rounds.ts";
import { podiumOf, standingsOf } from "../../src/event/model/standings.ts";
import { postOf } from "../../src/event/screens/posts.ts";
import { ACT, begun, gathered, played, playOut, report } from "./events.ts";

const upTo = (most) => Array.from({ length: most - 1 }, (_, n) => n + 2);
/** Every size is slow, so the large ones are a sample unless EVERY_SIZE is set. */
const sizes = (...large) => (process.env.EVERY_SIZE ? upTo(256) : [...upTo(18), ...large]);
const pairs = (boards) =>
  boards.map((board) =>
    playersOf(board)
      .sort((a, b) => a - b)
      .join("-"),
  );
const table = (event) =>
  standingsOf(event).map(({ rank, index, points, tiebreak }) => [rank, index, points, tiebreak]);

/** What holds of any event that has ended. */
function expectSound(event) {
  const standings = standingsOf(event);
  expect(liveGamesOf(event)).toEqual([]);
  expect(sum(standings.map(({ points }) => points))).toBe(event.pairings.length);
  expect(new Set(standings.map(({ index }) => index)).size).toBe(event.entrants.length);
  const ranks = standings.flatMap(({ rank }) => rank ?? []);
  // A knockout leaves a place empty if its player never played.
  const isNext = (rank, n) => (event.format === "knockout" ? rank > n : rank === n + 1);
  expect(ranks.every((rank, n) => isNext(rank, n) || rank === ranks[n - 1])).toBe(true);
  const ids = gamesOf(event).map((board) => gameIdOf(event, board));
  expect(new Set(ids).size).toBe(ids.length);
  const stored = { ...event, pairings: unpack(pack(event.pairings)) };
  expect(eventSchema.parse(stored)).toEqual(event);
}

describe("a round robin", () => {
  test.each(upTo(16))("of %i starts every game at once, and shares out first moves", (size) => {
    const start = begun("round-robin", size);
    expect(new Set(pairs(liveGamesOf(start))).size).toBe((size * (size - 1)) / 2);
    for (const { meetings } of careersOf(start)) {
      const firsts = meetings.filter(({ seat }) => seat === "front").length;
      expect(Math.abs(2 * firsts - (size - 1))).toBe((size - 1) % 2);
    }
    const end = playOut(start, size);
    expect(end.pairings).toHaveLength(start.pairings.length);
    expect(end.stage.reason).toBe("played");
    expectSound(end);
  });

  test("Sonneborn-Berger favours whoever beat the stronger players", () => {
    // 0 beat players on 2 and 1, and 1 beat two on 1. Of those on 1, 3 beat a player on 2.
    const event = played(begun("round-robin", 4), "0>1 0>2 3>0 1>2 1>3 2>3");
    expect(table(event)).toEqual([
      [1, 0, 2, 3],
      [2, 1, 2, 2],
      [3, 3, 1, 2],
      [4, 2, 1, 1],
    ]);
  });

  test("then their own game decides", () => {
    // 1 and 0 have 2½ each. 1 beat 0 (2½) and 4 (1), and drew with 3 (2): 4½.
    // 0 beat 2 (2) and 3 (2), and drew with 4 (1): 4½.
    const games = "1>0 1>4 1=3 2>1 0>2 0>3 0=4 2=3 2=4 3>4";
    expect(table(played(begun("round-robin", 5), games)).slice(0, 2)).toEqual([
      [1, 1, 2.5, 4.5],
      [2, 0, 2.5, 4.5],
    ]);
  });

  test("players who are still level share their place, and the next is skipped", () => {
    const event = played(begun("round-robin", 4), "0>1 1>2 2>0 0>3 1>3 2>3");
    expect(standingsOf(event).map(({ rank }) => rank)).toEqual([1, 1, 1, 4]);
  });
});

/** Every way to pair a field in which nobody meets twice. */
function* pairingsOf([first, ...rest]) {
  if (!first) return yield [];
  for (const other of rest) {
    if (first.meetings.some(({ opponent }) => opponent === other.index)) continue;
    for (const more of pairingsOf(rest.filter((one) => one !== other))) {
      yield [[first, other], ...more];
    }
  }
}

const hadTwice = (seat, table) =>
  table.every(({ meetings }) => meetings.slice(-2).filter((it) => it.seat === seat).length === 2);

/** Gaps in score, then a seat for the third time running, then any failure to alternate. */
const flawsOf = (tables) =>
  sum(
    tables.map(
      ([a, b]) =>
        10_000 * (2 * (a.points - b.points)) ** 2 +
        80 * hadTwice("back", [a, b]) +
        10 * hadTwice("front", [a, b]) +
        (dueFirstMove(a) * dueFirstMove(b) > 0),
    ),
  );

function expectFairRound(before, after) {
  const fresh = after.pairings.slice(before.pairings.length);
  const field = careersOf(before)
    .filter(({ index }) => isIn(before, index))
    .sort((a, b) => b.points - a.points);
  const of = (index) => field.find((one) => one.index === index);
  expect(liveGamesOf(before)).toEqual([]);
  expect(fresh.flatMap(playersOf).sort()).toEqual(field.map(({ index }) => index).sort());
  const tables = fresh.flatMap((one) => (one.kind === "game" ? [playersOf(one).map(of)] : []));
  expect(tables.every(([front, back]) => dueFirstMove(front) >= dueFirstMove(back))).toBe(true);

  const resting = of(fresh.find(({ kind }) => kind === "bye")?.player);
  const without = (one) => field.filter((other) => other !== one);
  if (resting) {
    const unrested = field.filter(({ byes }) => field.every((it) => it.byes.length >= byes.length));
    expect(resting).toBe(
      unrested.findLast((one) => field.length > 10 || !pairingsOf(without(one)).next().done),
    );
  }
  if (field.length > 10) return;
  expect(flawsOf(tables)).toBe(Math.min(...[...pairingsOf(without(resting))].map(flawsOf)));
}

describe("a Swiss", () => {
  test.each(sizes(31, 48))("of %i is paired fairly, and ends", (size) => {
    const end = playOut(begun("swiss", size), size, { watch: expectFairRound });
    expect(new Set(pairs(gamesOf(end))).size).toBe(gamesOf(end).length);
    expect(end.stage.reason === "played").toBe(latestRound(end) === roundsOf(end));
    expectSound(end);
  });

  test.each(upTo(14))("of %i can play its most rounds if nobody goes", (size) => {
    for (const seed of [1, 2]) {
      const start = begun("swiss", size, { rounds: 128 });
      const end = playOut(start, seed, { going: 0, watch: expectFairRound });
      expect(latestRound(end)).toBe(Math.ceil(size / 2));
      expect(Math.max(...careersOf(end).map(({ byes }) => byes.length))).toBe(size % 2);
    }
  });

  test("that loses many players ends early only when they cannot be paired", () => {
    const ends = upTo(40).map((seed) =>
      playOut(begun("swiss", 9, { rounds: 5 }), seed, { going: 0.3, watch: expectFairRound }),
    );
    const early = ends.filter(({ stage }) => stage.reason === "no-pairing");
    expect(early.length).toBeGreaterThan(10);
    for (const end of early) {
      const field = careersOf(end).filter(({ index }) => isIn(end, index));
      if (field.length % 2 === 0 && field.length > 0) expect([...pairingsOf(field)]).toEqual([]);
    }
  });

  test("has log₂ of the field as its rounds, and never more than half the field", () => {
    const rounds = (size, asked) =>
      roundsOf(begin(gathered("swiss", size, { rounds: asked }), new Map(), ACT));
    expect([2, 3, 4, 5, 8, 9, 256].map((size) => rounds(size))).toEqual([1, 2, 2, 3, 3, 4, 8]);
    expect([rounds(7, 9), rounds(8, 9), rounds(8, 2)]).toEqual([4, 4, 2]);
  });

  test("opens with the top half against the bottom half, and a bye for the last seed", () => {
    expect(pairs(begun("swiss", 9).pairings)).toEqual(["0-4", "1-5", "2-6", "3-7", "8"]);
  });

  test("Buchholz favours whoever met the stronger players", () => {
    // 0 and 1 won twice: 0 against players who have a point each, and 1 against players with none.
    const event = played(begun("swiss", 6, { rounds: 2 }), "0>3 1>4 5>2 0>5 1>2 3>4");
    expect(table(event)).toEqual([
      [1, 0, 2, 2],
      [2, 1, 2, 0],
      [3, 3, 1, 2],
      [3, 5, 1, 2],
      [5, 2, 0, 3],
      [5, 4, 0, 3],
    ]);
  });

  test("a bye is a point, and counts for Buchholz as an opponent with one's own score", () => {
    // 2 rested, and beat 0, who ends on 1.
    expect(table(played(begun("swiss", 3), "0>1 2>0"))[0]).toEqual([1, 2, 2, 2 + 1]);
  });

  test("so does a walkover, and someone who has gone counts as drawing from then on", () => {
    // 3 loses to 1, and then never moves against 2, who therefore has not met them.
    const event = played(begun("swiss", 4), "0>2 1>3 0>1 2!3");
    expect(table(event)).toEqual([
      [1, 0, 2, 1 + 1],
      [2, 2, 1, 2 + 1],
      [3, 1, 1, 0.5 + 2],
      [4, 3, 0, 1 + 0],
    ]);
  });

  test("seldom has anyone move second three rounds running", () => {
    const seatsOf = ({ meetings }) => meetings.map(({ seat }) => seat).join();
    const unfair = upTo(101).filter((seed) =>
      careersOf(playOut(begun("swiss", 16), seed, { going: 0 })).some((career) =>
        seatsOf(career).includes("back,back,back"),
      ),
    );
    expect(unfair.length).toBeLessThan(6);
  });

  test("withdraws a player who never moved, and takes each result once", () => {
    const start = begun("swiss", 4);
    const [first, second] = liveGamesOf(start);
    const once = report(start, first, "back", true);
    expect(report(once, first, "front")).toBe(once);
    const next = advance(report(once, second, "draw"), 0);
    expect(next.pairings.slice(2).flatMap(playersOf)).not.toContain(first.front);
    expect(next.pairings).toHaveLength(4);
  });

  test("of the most players and rounds takes under four fifths of an item", () => {
    const name = () => "\u{10800}".repeat(32);
    const event = gathered("swiss", 256, { name });
    const board = { kind: "game", round: 128, front: 254, back: 255, result: "draw" };
    const pairings = pack(Array(128 * 128).fill(board));
    const ids = 2 * 256 * 22;
    expect(Buffer.byteLength(JSON.stringify({ ...event, pairings })) + ids).toBeLessThan(320_000);
  });
});

describe("a knockout", () => {
  test.each(sizes(33, 65))("of %i gives byes to the top seeds, and has one winner", (size) => {
    const start = begun("knockout", size);
    const byes = start.pairings.filter(({ kind }) => kind === "bye").map(({ player }) => player);
    expect(byes.sort((a, b) => a - b)).toEqual([...Array(2 ** roundsOf(start) - size).keys()]);
    const end = playOut(start, size, { going: 0 });
    const ranks = standingsOf(end).map(({ rank }) => rank);
    expect(ranks).toEqual(ranks.map((_, n) => (n && 2 ** Math.floor(Math.log2(n))) + 1));
    const decided = bracketOf(end).filter(({ pairings }) => pairings[0].kind === "game");
    expect(decided).toHaveLength(size - 1);
    expectSound(end);
  });

  test.each(sizes(40))("of %i pairs nobody who has gone or lost, and ends", (size) => {
    const watch = (before, after) => {
      const fresh = after.pairings.slice(before.pairings.length);
      const lost = gamesOf(before).map(
        ({ result, front, back }) => ({ front: back, back: front })[result],
      );
      const gone = fresh
        .flatMap(playersOf)
        .filter((index) => !isIn(before, index) || lost.includes(index));
      expect(gone).toEqual([]);
      const playing = liveGamesOf(after).flatMap(playersOf);
      expect(new Set(playing).size).toBe(playing.length);
    };
    expectSound(playOut(begun("knockout", size), size, { going: 0.3, watch }));
  });

  test("is seeded by rating", () => {
    const ratings = new Map([
      ["0", 1400],
      ["1", 1500],
      ["2", 1700],
      ["3", 1500],
    ]);
    const { entrants } = begin(gathered("knockout", 4), ratings, ACT);
    expect(entrants.map(({ who }) => who.id)).toEqual(["2", "1", "3", "0"]);
    expect(pairs(begun("knockout", 8).pairings)).toEqual(["0-7", "3-4", "1-6", "2-5"]);
  });

  test("starts a game as soon as both its players are known", () => {
    const event = played(begun("knockout", 8), "0>7 4>3");
    expect(pairs(liveGamesOf(event))).toEqual(["1-6", "2-5", "0-4"]);
    expect(postOf(event, 2).content).toMatch(
      /Semi-finals\n\*\*P\d\*\* v \*\*P\d\*\*\nto be decided v to be decided$/,
    );
    expect(postOf(played(event, "1>6"), 2).content).toMatch(/\n\*\*P1\*\* v to be decided$/);
  });

  test("replays a draw once with seats swapped, and then the higher seed goes through", () => {
    const event = played(begun("knockout", 2), "0=1 0=1");
    const [first, replay] = event.pairings;
    expect([replay.front, replay.back, replay.round]).toEqual([first.back, first.front, 1]);
    expect(table(event)).toEqual([
      [1, 0, 1, 1],
      [2, 1, 1, 0],
    ]);
  });

  test("gives a bye against a winner who has left, and ends early if all have", () => {
    const leave = (event, user) => withdraw(event, user, "left", ACT);
    const half = leave(played(begun("knockout", 4), "0>3"), "0");
    expect(standingsOf(played(half, "2>1"))[0].index).toBe(2);
    expect(played(leave(half, "2"), "2>1").stage.reason).toBe("no-pairing");
  });
});

describe("no place is taken", () => {
  const podium = (event) => podiumOf(event).map(({ rank, index }) => [rank, index]);

  test("by someone who was removed, and the others move up", () => {
    const leading = played(begun("round-robin", 3), "0>1 0>2");
    expect(podium(played(withdraw(leading, "0", "removed", ACT), "1>2"))).toEqual([
      [1, 1],
      [2, 2],
    ]);
  });

  test("by someone who never played, whatever byes and walkovers gave them", () => {
    expect(podium(played(begun("swiss", 3), "0>1 0!2"))).toEqual([
      [1, 0],
      [2, 1],
    ]);
    expect(podium(played(begun("swiss", 2), "1!0"))).toEqual([]);
    // The front had made the first move.
    expect(podium(played(begun("swiss", 2), "0!1"))).toEqual([[1, 0]]);
  });

  test("in an event that an older release began", () => {
    const { pairings, ...event } = played(begun("swiss", 5), "0!2 1>3");
    const old = { event, packed: pack(pairings.map(({ walkover, ...pairing }) => pairing)) };
    expect(old.packed).not.toBe(pack(pairings));
    expect(eventTo2(old).packed).toBe(pack(pairings));
  });
});
