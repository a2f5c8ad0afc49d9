/** The level `beginner`: it races for the tray, but spares its opponent's order and waits for them. */
import type { Rules } from "../game/rules.ts";
import { freeWheels, type View } from "../game/view.ts";
import { guessOtherFace } from "./guess.ts";
import { bestOf, optionsOn, type Turning, WAYS } from "./options.ts";
import { isExposed, isSpoiled } from "./order.ts";
import { fallsToGo, fateOf, OUT_OF_ORDER, type Packed, turn } from "./packed.ts";
import type { Random } from "./random.ts";
import { sound } from "./sound.ts";
import { isAtRisk, weightsFor } from "./worth.ts";

/** By how many falls it may misjudge a turn. */
const BLUR = { dawdling: 3, racing: 0.5 } as const;
/** In falls: what it gives up so as not to leave the other face like this. */
const MERCY = { lost: 20, spoiled: 12, exposed: 3 } as const;
/** It plays too loosely to take the risks with its own order that the other levels do. */
const CAUTION = [-6, -3];

export function gentleTurn(view: View, face: Packed, random: Random): Turning {
  const { guesses, trust } = guessOtherFace(view, random);
  const expected = (measure: (other: Packed) => number): number =>
    guesses.reduce((sum, guess) => sum + guess.share * measure(guess.face), 0);
  const dawdles = trust < 0.5 || fallsToGo(face) < expected(fallsToGo) + handicap(view.rules);

  const usual = weightsFor(view.rules);
  const weights = { ...usual, exposed: CAUTION, held: dawdles ? [] : usual.held };
  const all = sound(
    view,
    face,
    freeWheels(view).flatMap((wheel) => optionsOn(face, wheel, weights)),
  );
  const modest = all.filter(({ falls }) => falls <= 1);
  return bestOf(
    (dawdles && modest.length > 0 ? modest : all).map((option) => {
      const blur = BLUR[dawdles ? "dawdling" : "racing"] * random();
      const harm = trust * expected((other) => harmTo(other, option));
      return { ...option, worth: option.worth + blur - harm };
    }),
  );
}

/**
 * In falls: it dawdles until it believes that it is this far behind. Its sprint makes up more
 * ground in a long race, and in a short one it must start while it is still ahead.
 */
function handicap({ colours, perColour }: Rules): number {
  return (colours * perColour - 8.5) / 2;
}

function harmTo(other: Packed, { wheel, notches }: Turning): number {
  const face = other.slice();
  turn(face, wheel, notches);
  if (fateOf(face)) return fateOf(face) === OUT_OF_ORDER ? MERCY.lost : 0;
  if (!isAtRisk(face)) return 0;
  if (isSpoiled(face)) return MERCY.spoiled;
  return WAYS.some((way) => isExposed(face, way)) ? MERCY.exposed : 0;
}
