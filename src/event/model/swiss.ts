import blossom from "edmonds-blossom-fixed";
import { type Career, careersOf, dueFirstMove, seat, sum } from "./careers.ts";
import {
  type Event,
  type GamePairing,
  isIn,
  latestRound,
  liveGamesOf,
  type Pairing,
  roundsOf,
} from "./event.ts";

/**
 * What it costs to pair players whose scores differ, of whom one must take a seat for the third time
 * running, or who are due the same seat. Each outweighs all that the lesser costs can add up to.
 */
const COSTS = { gap: 2 ** 33, thirdTime: 2 ** 23, clash: 2 ** 15 } as const;
const REACH = 16;

/** The next round, once the last has ended. Nothing if those who are left cannot all be paired. */
export function pairSwiss(event: Event): Pairing[] {
  const round = latestRound(event) + 1;
  if (round > roundsOf(event) || liveGamesOf(event).length > 0) return [];
  // By score and then by rating. Halfway through an event, a tiebreak says little.
  const field = careersOf(event)
    .filter(({ index }) => isIn(event, index))
    .sort((one, other) => other.points - one.points);
  if (field.length < 2) return [];
  if (field.length % 2 === 0) return pairAll(round, field) ?? [];

  const fewest = Math.min(...field.map(({ byes }) => byes.length));
  for (const resting of field.filter(({ byes }) => byes.length === fewest).reverse()) {
    const games = pairAll(round, field.toSpliced(field.indexOf(resting), 1));
    if (games) return [...games, { kind: "bye", round, player: resting.index }];
  }
  return [];
}

type Table = readonly [higher: Career, lower: Career];

/**
 * Gives everyone in `field`, which is best first, a new opponent. Weighing every pair of a large
 * field takes a second, so only likely pairs are weighed unless a better pairing may exist.
 */
function pairAll(round: number, field: readonly Career[]): GamePairing[] | undefined {
  const likely = cheapest(field, REACH);
  const neighbours = field.flatMap((lower, n): Table[] => {
    const higher = field[n - 1];
    return higher && n % 2 === 1 ? [[higher, lower]] : [];
  });
  const isClosest = likely && sum(likely.map(gapOf)) === sum(neighbours.map(gapOf));
  const isBest = isClosest && !likely.some(thirdTimeOf);
  const tables = isBest ? likely : cheapest(field, field.length);
  return tables?.map(([higher, lower], n) => seat(round, n, higher, lower));
}

/** Squared, so that two small gaps are better than one large one. */
function gapOf([higher, lower]: Table): number {
  return (2 * (higher.points - lower.points)) ** 2;
}

/** Moving second a third time running is worse than moving first. */
function thirdTimeOf([higher, lower]: Table): number {
  const due = dueFirstMove(higher);
  if (Math.abs(due) < 2 || due !== dueFirstMove(lower)) return 0;
  return due > 0 ? 8 : 1;
}

function costOf(table: Table): number {
  const clash = Number(dueFirstMove(table[0]) * dueFirstMove(table[1]) > 0);
  return COSTS.gap * gapOf(table) + COSTS.thirdTime * thirdTimeOf(table) + COSTS.clash * clash;
}

/** Each player may meet those within `reach` of them, or of their ideal opponent. */
function cheapest(field: readonly Career[], reach: number): Table[] | undefined {
  const edges = field.flatMap((higher, from) => {
    const met = new Set(higher.meetings.map(({ opponent }) => opponent));
    // Among those with one score, the top half meets the bottom half, so that the best meet last.
    const half = Math.floor(field.filter(({ points }) => points === higher.points).length / 2);
    return field.flatMap((lower, to) => {
      const apart = to - from;
      const astray = lower.points === higher.points ? Math.abs(apart - half) : apart;
      if (apart <= 0 || Math.min(apart, 2 * astray) > reach || met.has(lower.index)) return [];
      const cost = costOf([higher, lower]) + astray;
      return [[from, to, -cost] as const];
    });
  });
  const partners = blossom(edges, true);
  const tables = field.flatMap((higher, from): Table[] => {
    const to = partners[from] ?? -1;
    const lower = field[to];
    return lower && to > from ? [[higher, lower]] : [];
  });
  return 2 * tables.length === field.length ? tables : undefined;
}
