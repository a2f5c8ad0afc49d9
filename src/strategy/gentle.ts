/** The level `beginner`: it races for the tray, but spares its opponent's order and waits for them. */
import { freeWheels, type View } from "../game/view.ts";
import { guessOtherFace } from "./guess.ts";
import { bestOf, optionsOn, type Turning, WAYS } from "./options.ts";
import { isExposed, isSpoiled } from "./order.ts";
import { fallsToGo, fateOf, OUT_OF_ORDER, type Packed, turn } from "./packed.ts";
import { type Random, seeded } from "./random.ts";
import { soundTurns } from "./sound.ts";
import { isAtRisk, weightsFor } from "./worth.ts";

/** The share of games in which it races from start to finish. */
const GOOD_DAYS = 0.3;
/** In falls: in the others it dawdles until it believes that it is this far behind. */
const HANDICAP = 2;
/** The share of turns on which it drops nothing, while it believes that it leads. */
const IDLENESS = 0.7;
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
  const lead = trust < 0.5 ? undefined : expected(fallsToGo) - fallsToGo(face);
  const pace = paceOf(view, lead, random);
  const dawdles = pace <= 1;

  const usual = weightsFor(view.rules);
  const weights = { ...usual, exposed: CAUTION, held: dawdles ? [] : usual.held };
  const all = soundTurns(
    view,
    face,
    freeWheels(view).flatMap((wheel) => optionsOn(face, wheel, weights)),
  );
  const modest = all.filter(({ falls }) => falls <= pace);
  return bestOf(
    (modest.length > 0 ? modest : all).map((option) => {
      const blur = BLUR[dawdles ? "dawdling" : "racing"] * random();
      const harm = trust * expected((other) => harmTo(other, option));
      return { ...option, worth: option.worth + blur - harm };
    }),
  );
}

/**
 * The most falls that it will cause this turn. A fixed pace would be a wall to a slow newcomer
 * and no contest to a quick one, so it keeps just behind its opponent, except on a good day.
 */
function paceOf({ face }: View, lead: number | undefined, random: Random): number {
  // Its own face is the one thing that it knows, that is drawn by lot, and that lasts the game.
  const isGoodDay = seeded(...Object.values(face.offsets))() < GOOD_DAYS;
  if (isGoodDay || (lead !== undefined && lead < -HANDICAP)) return Number.POSITIVE_INFINITY;
  return lead !== undefined && lead > 0 && random() < IDLENESS ? 0 : 1;
}

function harmTo(other: Packed, { wheel, notches }: Turning): number {
  const face = other.slice();
  turn(face, wheel, notches);
  if (fateOf(face)) return fateOf(face) === OUT_OF_ORDER ? MERCY.lost : 0;
  if (!isAtRisk(face)) return 0;
  if (isSpoiled(face)) return MERCY.spoiled;
  return WAYS.some((way) => isExposed(face, way)) ? MERCY.exposed : 0;
}
