import { barFor, type Run, runAfter } from "../game/bars.ts";
import { otherSeat, type PerWheel, perWheel, WHEELS, type Wheel } from "../game/frame.ts";
import type { Rules } from "../game/rules.ts";
import type { View } from "../game/view.ts";
import { guessOtherFace } from "./guess.ts";
import { runOf } from "./last-wheel.ts";
import { best, bestOf, type Option, optionsOn, type Turning, WAYS } from "./options.ts";
import { isExposed, SWEEP } from "./order.ts";
import { fateOf, isOnLastWheel, type Packed, pack, turn } from "./packed.ts";
import type { Random } from "./random.ts";
import { isAtRisk, type Weights, weightsFor, worth } from "./worth.ts";

/** How many turns of each wheel are searched now, and how many are tried a turn later. */
const WIDTH = 3;
const LATER_WIDTH = 2;
/** In falls: the most that a wrecked order is taken to cost us, and to cost the opponent. */
const OUR_WRECK = 50;
const THEIR_WRECK = 20;
/** The chance that the opponent sweeps wheel 5 in a direction that would wreck us. */
const HOSTILITY = 0.15;
/** How much a turn's own gain counts beside its prospects, so that good turns are not put off. */
const HASTE = 0.3;
/** Even a well-read opponent plays by habit this often. */
const CAPRICE = 0.1;

/** A player in an imagined position, with the wheel that they turned last and how often running. */
interface Side {
  readonly face: Packed;
  readonly run: Run | null;
}

/** What stays the same through the search of one guessed face. */
interface Search {
  readonly weights: Weights;
  readonly rules: Rules;
  readonly trust: number;
  /** How often the opponent has turned each wheel lately, plus one. */
  readonly habits: PerWheel<number>;
  readonly ourStart: number;
  readonly theirStart: number;
  /** The best turns of the faces seen so far: many guesses lead to the same face of ours. */
  readonly known: Map<string, Partial<Record<Wheel, Option[]>>>;
}

/** A search sees for itself most of what a held wait is worth, so it must not count it twice. */
export function forLookahead(weights: Weights): Weights {
  return { ...weights, held: weights.held.map((weight) => 0.3 * weight) };
}

/**
 * The best of `turns` for a player who looks ahead: on each guess at the other face, the opponent
 * replies as they are likely to, and the player answers as well as they can.
 */
export function plan(view: View, turns: readonly Turning[], random: Random): Turning {
  const { guesses, trust } = guessOtherFace(view, random);
  const weights = forLookahead(weightsFor(view.rules));
  const theirs = view.turns.filter(({ seat }) => seat !== view.seat).map(({ move }) => move.wheel);
  const us = { face: pack(view.face, view.rotation), run: runOf(view.turns, view.seat) };
  const shared: Omit<Search, "theirStart"> = {
    weights,
    rules: view.rules,
    trust,
    habits: perWheel((wheel) => 1 + theirs.slice(-12).filter((w) => w === wheel).length),
    ourStart: worth(us.face, us.run?.wheel, weights),
    known: new Map(),
  };
  const worlds = guesses.map(({ face, share }) => {
    const them = { face, run: runOf(view.turns, otherSeat(view.seat)) };
    return {
      them,
      share,
      search: { ...shared, theirStart: worth(face, them.run?.wheel, weights) },
    };
  });
  const expected = (turning: Turning, judge: typeof gain): number =>
    worlds.reduce(
      (sum, { them, share, search }) => sum + share * judge(search, ...played(us, them, turning)),
      0,
    );

  const glanced = turns.map((turning) => ({ turning, now: expected(turning, gain) }));
  const shortlist = WHEELS.flatMap((wheel) => {
    const own = glanced.filter(({ turning }) => turning.wheel === wheel);
    // Turns that gain the same nearly always do the same, so the shortest stands for them all.
    const distinct = new Map(own.toReversed().map((glance) => [glance.now, glance]));
    return best([...distinct.values()], WIDTH, ({ now }) => now);
  });
  return bestOf(
    shortlist.map(({ turning, now }) => ({
      ...turning,
      worth: expected(turning, afterOurTurn) + HASTE * now,
    })),
  );
}

/** The mover's side and the other after a turn, which the first face to meet its fate cuts short. */
function played(mover: Side, other: Side, { wheel, notches }: Turning): [Side, Side] {
  const [own, opposite] = [mover.face.slice(), other.face.slice()];
  const gone = turn(own, wheel, notches);
  const allowed = turn(opposite, wheel, Math.sign(notches) * gone);
  if (allowed < gone) return played(mover, other, { wheel, notches: Math.sign(notches) * allowed });
  return [
    { face: own, run: runAfter(mover.run, wheel) },
    { face: opposite, run: other.run },
  ];
}

function freeWheels({ rules }: Search, { face, run }: Side, other: Side): Wheel[] {
  const mover = { run, locked: other.run?.wheel, isOnLastWheel: isOnLastWheel(face) };
  return WHEELS.filter((wheel) => !barFor(rules, mover, wheel));
}

/** The sweeps of wheel 5 that would put a face out of order. */
function wrecks({ face }: Side, wheels: readonly Wheel[]): Turning[] {
  if (!wheels.includes(5) || !isAtRisk(face)) return [];
  return WAYS.filter((way) => isExposed(face, way)).map((way) => ({
    wheel: 5,
    notches: way * SWEEP,
  }));
}

/** Our gain since the search began, less the opponent's as far as we trust our guess at it. */
function gain({ weights, trust, ourStart, theirStart }: Search, us: Side, them: Side): number {
  const ours = Math.max(worth(us.face, us.run?.wheel, weights) - ourStart, -OUR_WRECK);
  const theirs = Math.max(worth(them.face, them.run?.wheel, weights) - theirStart, -THEIR_WRECK);
  return ours - trust * theirs;
}

/** What we can expect when the opponent is to move. */
function afterOurTurn(search: Search, us: Side, them: Side): number {
  if (fateOf(us.face) || fateOf(them.face)) return gain(search, us, them);
  let sum = 0;
  let total = 0;
  for (const { turning, chance } of replies(search, us, them)) {
    const [theirs, ours] = played(them, us, turning);
    sum += chance * afterTheirTurn(search, ours, theirs);
    total += chance;
  }
  return sum / total;
}

/** The opponent's best turn of each wheel: the better it is, or the more usual, the likelier. */
function replies(search: Search, us: Side, them: Side): { turning: Turning; chance: number }[] {
  const wheels = freeWheels(search, them, us);
  const options = bestTurns(search, them, wheels).map(bestOf);
  const most = bestOf(options).worth;
  const appeals = shares(options.map((option) => Math.exp(option.worth - most)));
  const usual = shares(wheels.map((wheel) => search.habits[wheel]));
  const purpose = search.trust * (1 - CAPRICE);
  const likely = options.map((turning, index) => ({
    turning,
    chance: purpose * (appeals[index] ?? 0) + (1 - purpose) * (usual[index] ?? 0),
  }));
  const hostile = wrecks(us, wheels).map((turning) => ({ turning, chance: HOSTILITY }));
  return [...likely.filter(({ chance }) => chance > 0.05), ...hostile];
}

function shares(parts: readonly number[]): number[] {
  const total = parts.reduce((sum, part) => sum + part, 0);
  return parts.map((part) => part / total);
}

/** The most that we can gain with one more turn. */
function afterTheirTurn(search: Search, us: Side, them: Side): number {
  if (fateOf(us.face) || fateOf(them.face)) return gain(search, us, them);
  const wheels = freeWheels(search, us, them);
  const turns = wrecks(them, wheels).concat(...bestTurns(search, us, wheels));
  return Math.max(...turns.map((turning) => gain(search, ...played(us, them, turning))));
}

/** For each of these wheels, the few turns that are best for a side's own face. */
function bestTurns({ known, weights }: Search, { face }: Side, wheels: Wheel[]): Option[][] {
  const key = face.join();
  const found = known.get(key) ?? {};
  known.set(key, found);
  return wheels.map((wheel) => {
    found[wheel] ??= best(optionsOn(face, wheel, weights), LATER_WIDTH, (option) => option.worth);
    return found[wheel];
  });
}
