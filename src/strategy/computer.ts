import { WHEELS } from "../game/frame.ts";
import { LONGEST_TURN, type Move, mirrored } from "../game/move.ts";
import type { Level } from "../game/rules.ts";
import type { View } from "../game/view.ts";
import { bestOf, optionsOn, type Turning, WAYS } from "./options.ts";
import { countersLeft, fateOf, OUT_OF_ORDER, type Packed, pack, turn } from "./packed.ts";
import { plan } from "./plan.ts";
import { type Random, seeded } from "./random.ts";
import { weightsFor } from "./worth.ts";

/** By how many falls a level may misjudge a turn. `normal`'s only breaks ties. */
const BLUR = { easy: 2.2, normal: 0.01 } as const;

/** The computer's move for the player whose view this is. A view and a seed give one move. */
export function chooseMove(view: View, level: Level, seed: number): Move {
  if (view.toMove !== view.seat) throw new Error("The computer was asked to play out of turn.");
  const random = seeded(seed, view.turns.length);
  const face = pack(view.face, view.rotation);
  const { wheel, notches } =
    level === "hard"
      ? plan(view, sound(view, face, everyTurn(view)), random)
      : bestSingleTurn(view, face, BLUR[level], random);
  return { wheel, notches: mirrored(notches, view.seat) };
}

function bestSingleTurn(view: View, face: Packed, blur: number, random: Random): Turning {
  const options = WHEELS.filter((wheel) => !view.bars[wheel]).flatMap((wheel) =>
    optionsOn(face, wheel, weightsFor(view.rules)),
  );
  return bestOf(
    sound(view, face, options).map((o) => ({ ...o, worth: o.worth + blur * random() })),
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
