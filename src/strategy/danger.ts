import { type Counter, type Face, pocketAt, type Rotation, spin } from "../game/face.ts";
import { OPENINGS } from "../game/frame.ts";
import { WAYS } from "./options.ts";
import { SWEEP } from "./order.ts";

/** A face is exposed if some turn of wheel 5 would land one of its counters out of order. */
export interface Danger {
  /** This counter would land before the one that is due. */
  readonly early: Counter;
  readonly due: Counter;
}

const ABOVE_LAST_WHEEL = OPENINGS.flatMap(({ from, to }) =>
  from.kind === "wheel" && to.kind === "wheel" && to.wheel === 5 ? [from] : [],
);

/** Why a face is exposed, if it is. Every turn is the start of a sweep, so two sweeps try them all. */
export function dangerOf(face: Face, rotation: Rotation): Danger | undefined {
  const isEarly = (counter: Counter | null | undefined): boolean =>
    !!counter && counter.number !== dueBefore(face.tray, counter).number;
  const isAtRisk =
    face.wheels[5].some(isEarly) ||
    ABOVE_LAST_WHEEL.some((rim) => isEarly(face.wheels[rim.wheel][pocketAt(face, rotation, rim)]));
  if (!isAtRisk) return undefined;
  for (const way of WAYS) {
    const swept = spin(face, rotation, 5, way * SWEEP);
    if (swept.fate === "out-of-order") return disorderIn(swept.face);
  }
  return undefined;
}

/** The counter that has landed out of order. Only the last can have, because it ends the game. */
export function disorderIn({ tray }: Face): Danger | undefined {
  const early = tray.at(-1);
  const due = early && dueBefore(tray.slice(0, -1), early);
  return early && due && due.number !== early.number ? { early, due } : undefined;
}

function dueBefore(tray: readonly Counter[], { colour }: Counter): Counter {
  let number = 1;
  for (const landed of tray) if (landed.colour === colour) number++;
  return { colour, number };
}
