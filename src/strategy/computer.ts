import { WHEELS } from "../game/frame.ts";
import { LONGEST_TURN, type Move, mirrored } from "../game/move.ts";
import type { Level } from "../game/rules.ts";
import type { View } from "../game/view.ts";
import { bestOf, optionsOn, type Turning, WAYS } from "./options.ts";
import { countersLeft, fateOf, OUT_OF_ORDER, type Packed, pack, turn } from "./packed.ts";
import { plan } from "./plan.ts";
import { type Random, seeded } from "./random.ts";
import { weightsFor } from "./worth.ts";

/** How a level that looks no turn ahead departs from the best single turn. */
interface Manner {
  /** By how many falls it may misjudge a turn. */
  readonly blur: number;
  /** In falls, what it grudges each notch. Long turns are what push a newcomer out of order. */
  readonly effort: number;
  /** The most falls that it sees coming in one turn. */
  readonly sight: number;
}

const MANNERS: Readonly<Record<Exclude<Level, "hard">, Manner>> = {
  beginner: { blur: 0.3, effort: 0.06, sight: 1 },
  easy: { blur: 2.2, effort: 0, sight: Number.POSITIVE_INFINITY },
  normal: { blur: 0.01, effort: 0, sight: Number.POSITIVE_INFINITY },
};

/** The computer's move for the player whose view this is. A view and a seed give one move. */
export function chooseMove(view: View, level: Level, seed: number): Move {
  if (view.toMove !== view.seat) throw new Error("The computer was asked to play out of turn.");
  const random = seeded(seed, view.turns.length);
  const face = pack(view.face, view.rotation);
  const { wheel, notches } =
    level === "hard"
      ? plan(view, sound(view, face, everyTurn(view)), random)
      : bestSingleTurn(view, face, MANNERS[level], random);
  return { wheel, notches: mirrored(notches, view.seat) };
}

function bestSingleTurn(view: View, face: Packed, manner: Manner, random: Random): Turning {
  const options = WHEELS.filter((wheel) => !view.bars[wheel]).flatMap((wheel) =>
    optionsOn(face, wheel, weightsFor(view.rules)),
  );
  const all = sound(view, face, options);
  const seen = all.filter(({ falls }) => falls <= manner.sight);
  return bestOf(
    (seen.length > 0 ? seen : all).map((option) => ({
      ...option,
      worth: option.worth + manner.blur * random() - manner.effort * Math.abs(option.notches),
    })),
  );
}

/** Shortest first. */
function everyTurn({ bars }: View): Turning[] {
  return WHEELS.filter((wheel) => !bars[wheel]).flatMap((wheel) =>
    Array.from({ length: LONGEST_TURN }, (_, index) =>
      WAYS.map((way) => ({ wheel, notches: way * (index + 1) })),
    ).flat(),
  );
}

/**
 * The turns that finish, if any do. Otherwise those that do not lose, and of them, on the last turn
 * before the limit, the ones that leave the fullest tray.
 */
export function sound<T extends Turning>(view: View, face: Packed, turns: readonly T[]): T[] {
  const isLast = view.turns.length + 2 >= view.rules.turnLimit;
  const costs = turns.map(({ wheel, notches }) => {
    const after = face.slice();
    turn(after, wheel, notches);
    if (fateOf(after) === OUT_OF_ORDER) return Number.POSITIVE_INFINITY;
    return isLast ? countersLeft(after) : Math.sign(countersLeft(after));
  });
  const least = Math.min(...costs);
  return turns.filter((_, index) => costs[index] === least);
}
