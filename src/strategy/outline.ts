/**
 * An easier game than the real one, which tells the solver where not to look. Counters have no
 * numbers, and a wheel that has been turned waits wherever it is next wanted. One rule remains: a
 * wheel at rest has one pocket at one opening, so it gives or takes one counter and no more. Every
 * real line is also a line of this game, so what cannot be done here cannot be done at all.
 */
import { OPENINGS, POCKETS, WHEELS, type Wheel } from "../game/frame.ts";
import { FIRST_POCKET, type Packed, waitingAt } from "./packed.ts";

/** Both lists go by level: 0 is the chutes, then come the wheels, and 6 is the tray. */
interface Outline {
  readonly counts: readonly number[];
  /** The index of the opening at which a level waits, or one of the two values below. */
  readonly waits: readonly number[];
}

const NOWHERE = OPENINGS.length;
const ANYWHERE = NOWHERE + 1;
const CHUTES = 0;
const TRAY = 6;

const STEPS = OPENINGS.map(({ from, to }, opening) => ({
  opening,
  upper: from.kind === "wheel" ? from.wheel : CHUTES,
  lower: to.kind === "wheel" ? to.wheel : TRAY,
}));

export function outlineOf(face: Packed): Outline {
  const counts = [lengthOf(face[0] ?? 0) + lengthOf(face[1] ?? 0)];
  const waits = [ANYWHERE];
  for (const wheel of WHEELS) {
    let count = 0;
    for (let pocket = 0; pocket < POCKETS[wheel].length; pocket++) {
      if (face[FIRST_POCKET[wheel] + pocket]) count++;
    }
    counts.push(count);
    waits.push(waitingAt(face, wheel)?.index ?? NOWHERE);
  }
  return { counts, waits };
}

function lengthOf(chute: number): number {
  return chute ? 1 + lengthOf(chute >> 4) : 0;
}

/** Outlines are few, and the same ones come up in every search. */
const known = new Map<number, readonly Wheel[]>();

/** A line that empties the face in `turns` turns can begin with no wheel but these. */
export function hopefulWheels(outline: Outline, turns: number): readonly Wheel[] {
  if (turns === 0) return [];
  let key = turns;
  for (let level = 0; level < TRAY; level++) {
    key = (key * 11 + (outline.counts[level] ?? 0)) * 11 + (outline.waits[level] ?? 0);
  }
  let wheels = known.get(key);
  if (!wheels) {
    wheels = WHEELS.filter((wheel) =>
      turned(outline, wheel).some(
        (next) =>
          !next.counts.some(Boolean) ||
          hopefulWheels(next, turns - 1).some((other) => other !== wheel),
      ),
    );
    known.set(key, wheels);
  }
  return wheels;
}

/** All that a turn of the wheel might leave. The openings that fill a wheel are listed first. */
function turned(start: Outline, wheel: Wheel): Outline[] {
  let outlines: Outline[] = [{ counts: start.counts, waits: start.waits.with(wheel, ANYWHERE) }];
  for (const { opening, upper, lower } of STEPS) {
    if (upper !== wheel && lower !== wheel) continue;
    const other = upper === wheel ? lower : upper;
    outlines = outlines.flatMap(({ counts, waits }) => {
      const above = counts[upper] ?? 0;
      const moved = (count: number): number[] => {
        const left = counts.with(upper, above - count);
        return lower === TRAY ? left : left.with(lower, (counts[lower] ?? 0) + count);
      };
      if (other === CHUTES || other === TRAY) return [{ counts: moved(above), waits }];
      const stays = { counts, waits };
      if (above === 0 || (waits[other] !== opening && waits[other] !== ANYWHERE)) return [stays];
      return [{ counts: moved(1), waits: waits.with(other, NOWHERE) }, stays];
    });
  }
  return outlines;
}
