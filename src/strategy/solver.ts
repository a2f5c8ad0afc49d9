/** An exhaustive search of one face, played alone, where no wheel may be turned twice running. */
import type { Face, Rotation } from "../game/face.ts";
import { NOTCHES, POCKETS, type Wheel } from "../game/frame.ts";
import { WAYS } from "./options.ts";
import { hopefulWheels, outlineOf } from "./outline.ts";
import {
  FINISHED,
  FIRST_POCKET,
  fateOf,
  gateAt,
  notch,
  type Packed,
  pack,
  phaseOf,
} from "./packed.ts";

interface Start {
  readonly face: Face;
  readonly rotation: Rotation;
}

/** Whether some line of at most `turns` turns finishes. It may not begin with the wheel `last`. */
export function canFinish({ face, rotation }: Start, turns: number, last: Wheel | 0 = 0): boolean {
  return search(pack(face, rotation), last, turns, new Set());
}

/** The fewest turns that finish, if that is no more than `most`. */
export function parOf(start: Start, most: number): number | undefined {
  for (let turns = 1; turns <= most; turns++) if (canFinish(start, turns)) return turns;
  return undefined;
}

function search(face: Packed, last: Wheel | 0, turns: number, tried: Set<string>): boolean {
  if (fateOf(face)) return fateOf(face) === FINISHED;
  const wheels = hopefulWheels(outlineOf(face), turns).filter((wheel) => wheel !== last);
  if (wheels.length === 0) return false;
  // A full chute overflows a character, but its next counters tell what follows them.
  const key = String.fromCharCode(last, turns, ...face);
  if (tried.has(key)) return false;
  tried.add(key);
  return wheels.some((wheel) =>
    someTurn(face, wheel, (next) => search(next, wheel, turns - 1, tried)),
  );
}

/** Tries every face that a turn of the wheel can leave, but for those that play like another. */
function someTurn(start: Packed, wheel: Wheel, succeeds: (face: Packed) => boolean): boolean {
  if (isIdle(start, wheel)) return succeeds(start);
  return WAYS.some((way) => {
    const face = start.slice();
    let wasBetween = false;
    // A revolution with no fall has shown all that this direction has.
    for (let quiet = 0; quiet < NOTCHES && !fateOf(face); ) {
      quiet = notch(face, wheel, way) ? 0 : quiet + 1;
      // Between two openings, one notch is as good as the next.
      const isBetween = !gateAt(wheel, phaseOf(face, wheel));
      if (!(isBetween && wasBetween) && succeeds(face)) return true;
      wasBetween = isBetween;
    }
    return false;
  });
}

/** With no counter on it or above it, a wheel can only pass the turn. */
function isIdle(face: Packed, wheel: Wheel): boolean {
  const end = FIRST_POCKET[wheel] + POCKETS[wheel].length;
  return !face.slice(0, end).some(Boolean);
}
