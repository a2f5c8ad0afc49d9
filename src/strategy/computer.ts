import { LONGEST_TURN, type Move, mirrored } from "../game/move.ts";
import type { Level } from "../game/rules.ts";
import { freeWheels, type View } from "../game/view.ts";
import { gentleTurn } from "./gentle.ts";
import { bestOf, optionsOn, type Turning, WAYS } from "./options.ts";
import { pack } from "./packed.ts";
import { plan } from "./plan.ts";
import { type Random, seeded } from "./random.ts";
import { soundTurns } from "./sound.ts";
import { weightsFor } from "./worth.ts";

/** By how many falls a level may misjudge a turn. `normal`'s only breaks ties. */
const BLUR = { easy: 2.2, normal: 0.01 } as const;

/** The computer's move for the player whose view this is. A view and a seed give one move. */
export function chooseMove(view: View, level: Level, seed: number): Move {
  if (view.toMove !== view.seat) throw new Error("The computer was asked to play out of turn.");
  const random = seeded(seed, view.turns.length);
  const { wheel, notches } = turnOf(level, view, random);
  return { wheel, notches: mirrored(notches, view.seat) };
}

function turnOf(level: Level, view: View, random: Random): Turning {
  const face = pack(view.face, view.rotation);
  if (level === "hard") return plan(view, soundTurns(view, face, everyTurn(view)), random);
  if (level === "beginner") return gentleTurn(view, face, random);
  const weights = weightsFor(view.rules);
  const options = freeWheels(view).flatMap((wheel) => optionsOn(face, wheel, weights));
  return bestOf(
    soundTurns(view, face, options).map((o) => ({ ...o, worth: o.worth + BLUR[level] * random() })),
  );
}

/** Shortest first. */
function everyTurn(view: View): Turning[] {
  return freeWheels(view).flatMap((wheel) =>
    Array.from({ length: LONGEST_TURN }, (_, index) =>
      WAYS.map((way) => ({ wheel, notches: way * (index + 1) })),
    ).flat(),
  );
}
