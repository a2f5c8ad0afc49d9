import {
  type Counter,
  type Face,
  type Fall,
  type Fate,
  pocketAt,
  type Rotation,
} from "../game/face.ts";
import { NOTCHES, OPENINGS, type Opening, WHEELS, type Wheel } from "../game/frame.ts";
import { LONGEST_TURN, type Move, mirrored } from "../game/move.ts";
import { allowedWheels, freeWheels, preview, type View } from "../game/view.ts";
import { type Danger, dangerOf } from "./danger.ts";
import { WAYS } from "./options.ts";

/** A counter that waits above an opening, or (`null`) an empty pocket that waits under it. */
interface Wait {
  readonly counter: Counter | null;
  readonly opening: Opening;
}

/** A place where it is worth stopping a wheel. With no fall and no wait, it only passes the turn. */
export interface Stop {
  /** As the player sees it. */
  readonly move: Move;
  readonly falls: readonly Fall[];
  /** What the turned wheel leaves at an opening when it comes to rest. */
  readonly waits: Wait | undefined;
  readonly fate: Fate | undefined;
  /** Why it leaves the player exposed. A turn with a fate leaves nothing to fear. */
  readonly danger: Danger | undefined;
}

/** Any turn, described as a stop is. */
export function asStop(view: View, move: Move): Stop {
  const { face, rotation, falls, fate } = preview(view, move);
  if (fate) return { move, falls, fate, waits: undefined, danger: undefined };
  const waits = waitOn(face, rotation, move.wheel);
  return { move, falls, fate, waits, danger: dangerOf(face, rotation) };
}

/** Whether a turn neither loses nor leaves its player exposed. */
export function isSafe({ fate, danger }: Stop): boolean {
  return fate !== "out-of-order" && !danger;
}

/** The stops of every wheel that may be turned, by wheel, direction and notches. Never empty. */
export function stopsFor(view: View): readonly Stop[] {
  const stops = allowedWheels(view).flatMap((wheel) =>
    WAYS.flatMap((way) => stopsOn(view, wheel, way)),
  );
  const free = stops.filter(({ move }) => !view.bars[move.wheel]);
  if (free.some(isSafe)) return stops;
  // A turn is compulsory, so a player with nothing good to do needs a harmless way to pass. One
  // notch is also the cure when the danger is a counter that waits above wheel 5.
  const isCornered = free.every(({ fate }) => fate === "out-of-order");
  const passes = freeWheels(view)
    .flatMap((wheel) => {
      const nudges = WAYS.map((notches) => asStop(view, { wheel, notches }));
      return nudges.find(({ falls, waits }) => falls.length === 0 && !waits) ?? [];
    })
    .filter((pass) => isCornered || isSafe(pass));
  return [...passes, ...stops].sort((a, b) => a.move.wheel - b.move.wheel);
}

function stopsOn(view: View, wheel: Wheel, way: 1 | -1): Stop[] {
  const { falls: all } = preview(view, { wheel, notches: way * LONGEST_TURN });
  return [0, ...all.map(({ after }) => after)].flatMap((start, count) => {
    const move = { wheel, notches: way * start };
    const { face, rotation, falls, fate } = preview(view, move);
    const danger = fate || start === 0 ? undefined : dangerOf(face, rotation);
    const stops: Stop[] = start > 0 ? [{ move, falls, waits: undefined, fate, danger }] : [];
    if (fate) return stops;

    // Until the next fall the face stays as it is, and one revolution shows every wait.
    const end = Math.min(start + NOTCHES, (all[count]?.after ?? LONGEST_TURN + 1) - 1);
    // On an empty wheel one pocket is as good as another. Among counters, its place sets the order.
    const isEmpty = !face.wheels[wheel].some(Boolean);
    const turning = { ...rotation };
    for (let notches = start + 1; notches <= end; notches++) {
      turning[wheel] += mirrored(way, view.seat);
      const waits = waitOn(face, turning, wheel);
      if (!waits || (isEmpty && stops.some((s) => s.waits?.opening === waits.opening))) continue;
      const move = { wheel, notches: way * notches };
      stops.push({ move, falls, waits, fate, danger: dangerOf(face, turning) });
    }
    return stops;
  });
}

/** What a wheel holds ready at an opening. An empty pocket counts if a counter can still reach it. */
export function waitOn(face: Face, rotation: Rotation, wheel: Wheel): Wait | undefined {
  for (const opening of OPENINGS) {
    const { from, to } = opening;
    if (from.kind === "wheel" && from.wheel === wheel) {
      const counter = face.wheels[wheel][pocketAt(face, rotation, from)];
      if (counter) return { counter, opening };
    } else if (to.kind === "wheel" && to.wheel === wheel) {
      const isEmpty = face.wheels[wheel][pocketAt(face, rotation, to)] === null;
      if (isEmpty && isFed(face, opening)) return { counter: null, opening };
    }
  }
  return undefined;
}

function isFed(face: Face, { from }: Opening): boolean {
  if (from.kind === "chute") return face.chutes[from.chute].length > 0;
  return (
    face.wheels[from.wheel].some(Boolean) ||
    OPENINGS.some(
      (above) => above.to.kind === "wheel" && above.to.wheel === from.wheel && isFed(face, above),
    )
  );
}

/**
 * At most `limit` of the stops, in their order. The wheels take turns to give one, and each gives
 * its simplest first.
 */
export function mainStops(stops: readonly Stop[], limit: number): readonly Stop[] {
  const ranked = WHEELS.flatMap((wheel) => {
    const simplest = stops.filter(({ move }) => move.wheel === wheel).sort(bySize);
    const fresh = distinct(simplest);
    // A stop that reads like a simpler one comes after all that say something new, on any wheel.
    return simplest.map((stop, index) => ({
      stop,
      rank: fresh.includes(stop) ? fresh.indexOf(stop) : stops.length + index,
    }));
  });
  const chosen = ranked.sort((a, b) => a.rank - b.rank).slice(0, limit);
  return stops.filter((stop) => chosen.some((choice) => choice.stop === stop));
}

/** Fewer events first, then fewer notches. */
export function bySize(a: Stop, b: Stop): number {
  const events = ({ falls, waits }: Stop): number => falls.length + (waits ? 1 : 0);
  return events(a) - events(b) || Math.abs(a.move.notches) - Math.abs(b.move.notches);
}

/** The first stop of each effect. */
export function distinct(stops: readonly Stop[]): Stop[] {
  const effects = stops.map(effectOf);
  return stops.filter((_, index) => effects.indexOf(effects[index] ?? "") === index);
}

/** What a stop does, whichever direction and pocket it uses. */
function effectOf({ falls, waits }: Stop): string {
  const name = ({ counter, opening }: Wait): string =>
    `${counter?.colour}${counter?.number}@${OPENINGS.indexOf(opening)}`;
  return `${falls.map(name).sort()} ${waits && name(waits)}`;
}
