import { type Counter, type Fall, pocketNotch } from "../game/face.ts";
import { NOTCHES, type Seat, type Wheel } from "../game/frame.ts";
import { mirrored } from "../game/move.ts";
import type { SeenTurn } from "../game/view.ts";
import { angleOf, byRim, endsOf, gaugeOf, homeOf, inPocket, type Point, pace } from "./layout.ts";
import type { Mark } from "./marks.ts";
import { isSame, type Pose, whereIs } from "./pose.ts";

/** A turn, clockwise from the front, from one rotation of its wheel. */
export interface Sweep {
  readonly wheel: Wheel;
  readonly from: number;
  readonly notches: number;
}

const ARC_CLEARANCE = 10;
const LAP_GAP = 10;
const STRETCHES_A_NOTCH = 2;
const BEAD_GAP = 17;
const DIGIT_WIDTH = 26;

export function sweepOf({ move: { wheel }, before, notches }: SeenTurn): Sweep {
  return { wheel, from: before.rotation[wheel], notches };
}

/** A turn's gauge, and its arc as far as `drawn` notches. */
export function turnMarks(seat: Seat, sweep: Sweep, drawn: number = sweep.notches): Mark[] {
  return [...arcOf(seat, { ...sweep, notches: drawn }), ...gaugeMarks(seat, sweep)];
}

/** Notches from 0 to the end of a turn, close enough together to pass for a curve. */
function stretches(notches: number): number[] {
  const count = Math.max(1, Math.ceil(Math.abs(notches) * STRETCHES_A_NOTCH));
  return Array.from({ length: count + 1 }, (_, index) => (notches * index) / count);
}

/** The way that the wheel's arrow went. It spirals outwards, so that each lap shows. */
function arcOf(seat: Seat, { wheel, from, notches }: Sweep): Mark[] {
  if (notches === 0) return [];
  const start = homeOf(wheel) + from;
  const at = (turned: number): Point => {
    // It steps out in the last quarter of each lap, just in time to clear its own tail.
    const laps = Math.abs(turned) / NOTCHES;
    const rise = Math.floor(laps) + Math.max(0, 4 * (laps % 1) - 3);
    return byRim(seat, wheel, start + turned, ARC_CLEARANCE + LAP_GAP * rise);
  };
  const line = stretches(notches).map(at);
  const heading = start + notches + (Math.sign(notches) * NOTCHES) / 4;
  const points = mirrored(heading, seat);
  return [{ line }, { sprite: `arrowhead:${angleOf(seat, heading)}`, at: at(notches), points }];
}

/** The turn's direction, as this player sees it, and its notches. */
function gaugeMarks(seat: Seat, { wheel, notches }: Sweep): Mark[] {
  const { x, y } = gaugeOf(seat, wheel);
  const digits = [...String(Math.abs(notches))].map(Number);
  const way = mirrored(notches, seat) > 0 ? "clockwise" : "anticlockwise";
  return [
    { sprite: `gauge:${way}`, at: { x, y } },
    ...digits.map((digit, place): Mark => {
      const shift = (place - (digits.length - 1) / 2) * DIGIT_WIDTH;
      return { sprite: `digit:${digit}`, at: { x: x + 24 + shift, y } };
    }),
  ];
}

/** Beads along the way of each counter that rides or falls, and a ghost where a faller was. */
export function pathsOf(before: Pose, after: Pose, sweep: Sweep, falls: readonly Fall[]): Mark[] {
  return before.spots.flatMap(({ counter, at }): Mark[] => {
    const own = falls.filter((fall) => isSame(counter, fall.counter));
    const way = wayOf(counter, before, sweep, own);
    if (way.length === 0) return [];
    const beads = pace([at, ...way, whereIs(after, counter)], BEAD_GAP).slice(
      own.length > 0 ? 2 : 0,
    );
    const ghost: Mark[] = own.length > 0 ? [{ sprite: `ghost:${counter.colour}`, at }] : [];
    return [
      ...ghost,
      ...beads.map((bead): Mark => ({ sprite: `bead:${counter.colour}`, at: bead })),
    ];
  });
}

/** In one turn a counter may fall into the turning wheel, ride it, and fall out of it. */
function wayOf(counter: Counter, before: Pose, sweep: Sweep, falls: readonly Fall[]): Point[] {
  const { seat, face, rotation } = before;
  const { wheel, notches } = sweep;
  const entry = falls.find(({ opening: { to } }) => to.kind === "wheel" && to.wheel === wheel);
  const exit = falls.find((fall) => fall !== entry);
  const pocket = face.wheels[wheel].findIndex((held) => isSame(counter, held));
  if (!entry && pocket < 0) return [];

  const mouth = entry?.opening.to;
  const start = mouth?.kind === "wheel" ? mouth.notch : pocketNotch(face, rotation, wheel, pocket);
  // Whole laps would only lay beads upon beads.
  const ridden = ((exit?.after ?? Math.abs(notches)) - (entry?.after ?? 0)) % NOTCHES;
  return [
    ...(entry ? endsOf(seat, entry.opening) : []),
    ...stretches(Math.sign(notches) * ridden).map((turned) =>
      inPocket(seat, wheel, start + turned),
    ),
    ...(exit ? endsOf(seat, exit.opening) : []),
  ];
}
