import { COLOURS, type Counter, type Face, type Rotation } from "../game/face.ts";
import {
  NOTCHES,
  OPENINGS,
  type Opening,
  POCKETS,
  perWheel,
  WHEELS,
  type Wheel,
  wrap,
} from "../game/frame.ts";

/**
 * A face and its rotation as one flat row of small numbers, changed in place. A search turns
 * wheels some 100,000 times a move, which the engine's immutable faces are too slow for.
 *
 * A counter is four bits: 8 for the second colour, plus its number. A pocket's cell holds one, or
 * 0. A chute's cell holds a queue of them, the next in the lowest bits.
 */
export type Packed = number[];

/** Cells 0 and 1 are the chutes. Each wheel's pockets then start here. */
export const FIRST_POCKET = { 1: 2, 2: 3, 3: 6, 4: 8, 5: 12 } as const;
/** Plus a wheel: the notch that its first pocket is at. */
const PHASE = 16;
/** Plus a colour: the counter that must land next. */
const DUE = 22;
const LEFT = 24;
const FATE = 25;
/** Where an opening meets no pocket, it meets a cell that is always empty, or always full. */
const VOID = 26;
const WALL = 27;

export const FINISHED = 1;
export const OUT_OF_ORDER = -1;

export function pack({ chutes, wheels, tray, offsets }: Face, rotation: Rotation): Packed {
  const code = (counter: Counter | null): number =>
    counter ? 8 * colourOf(counter) + counter.number : 0;
  const pockets = WHEELS.flatMap((wheel) => wheels[wheel].map(code));
  const cells = [
    ...chutes.map((chute) => chute.reduceRight((queue, next) => (queue << 4) | code(next), 0)),
    ...pockets,
    ...WHEELS.map((wheel) => wrap(offsets[wheel] + rotation[wheel])),
    ...[1, 8 + 1],
    tray.length + chutes.flat().length + pockets.filter(Boolean).length,
    ...[0, 0, 1],
  ];
  // One kind of array, of small integers without holes, keeps the compiled search on its fast path.
  const face: Packed = [];
  for (const cell of cells) face.push(cell | 0);
  for (const counter of tray) land(face, code(counter));
  return face;
}

function colourOf({ colour }: Counter): number {
  return colour === COLOURS.front[0] || colour === COLOURS.back[0] ? 0 : 1;
}

/** `FINISHED`, `OUT_OF_ORDER` or 0. */
export function fateOf(face: Packed): number {
  return face[FATE] ?? 0;
}

export function countersLeft(face: Packed): number {
  return face[LEFT] ?? 0;
}

const FALLS_FROM_CHUTE = 5;
const FALLS_FROM = { 1: 4, 2: 3, 3: 2, 4: 2, 5: 1 } as const;

/** How many falls would bring every counter home by the shortest way. */
export function fallsToGo(face: Packed): number {
  return WHEELS.reduce((sum, wheel) => {
    const pockets = face.slice(FIRST_POCKET[wheel], FIRST_POCKET[wheel] + POCKETS[wheel].length);
    return sum - (FALLS_FROM_CHUTE - FALLS_FROM[wheel]) * pockets.filter(Boolean).length;
  }, FALLS_FROM_CHUTE * countersLeft(face));
}

export function phaseOf(face: Packed, wheel: Wheel): number {
  return face[PHASE + wheel] ?? 0;
}

/** The counter of a colour, 0 or 1, that must land next. */
export function dueOf(face: Packed, colour: number): number {
  return face[DUE + colour] ?? 0;
}

export function isDue(face: Packed, counter: number): boolean {
  return counter === dueOf(face, counter >> 3);
}

export function isOnLastWheel(face: Packed): boolean {
  for (let cell = 0; cell < FIRST_POCKET[5]; cell++) if (face[cell]) return false;
  return true;
}

/** One end of an opening: the cell that is there, for each phase of its wheel. */
interface End {
  /** 0 for a chute or the tray. */
  readonly wheel: Wheel | 0;
  readonly cells: readonly number[];
}

/** An opening, in cells. */
export interface Gate {
  readonly index: number;
  readonly upper: End;
  readonly lower: End;
}

function endOf(end: Opening["from" | "to"], closed: number): End {
  const cells = Array.from({ length: NOTCHES }, (_, phase) => {
    if (end.kind !== "wheel") return end.kind === "chute" ? end.chute : VOID;
    const pocket = POCKETS[end.wheel].indexOf(wrap(end.notch - phase));
    return pocket < 0 ? closed : FIRST_POCKET[end.wheel] + pocket;
  });
  return { wheel: end.kind === "wheel" ? end.wheel : 0, cells };
}

const GATES: readonly Gate[] = OPENINGS.map(({ from, to }, index) => ({
  index,
  upper: endOf(from, VOID),
  lower: endOf(to, WALL),
}));

const MEETINGS = perWheel((wheel) =>
  Array.from({ length: NOTCHES }, (_, phase) =>
    GATES.find(({ upper, lower }) =>
      [upper, lower].some((end) => end.wheel === wheel && (end.cells[phase] ?? VOID) < VOID),
    ),
  ),
);

/** The opening at which a wheel has a pocket, when its first pocket is at this notch. */
export function gateAt(wheel: Wheel, phase: number): Gate | undefined {
  return MEETINGS[wheel][phase];
}

function cellAt(face: Packed, { wheel, cells }: End): number {
  return cells[wheel && phaseOf(face, wheel)] ?? VOID;
}

/** The counter at the upper end of an opening, or 0. */
export function counterAbove(face: Packed, gate: Gate): number {
  return (face[cellAt(face, gate.upper)] ?? 0) & 15;
}

function isOpenBelow(face: Packed, gate: Gate): boolean {
  return face[cellAt(face, gate.lower)] === 0;
}

/** The opening at which a wheel holds a counter above, or an empty pocket under. */
export function waitingAt(face: Packed, wheel: Wheel): Gate | undefined {
  const gate = gateAt(wheel, phaseOf(face, wheel));
  if (!gate) return undefined;
  const waits = gate.upper.wheel === wheel ? counterAbove(face, gate) : isOpenBelow(face, gate);
  return waits ? gate : undefined;
}

/** Turns a wheel one notch, clockwise from the front if `way` is 1. True if a counter fell. */
export function notch(face: Packed, wheel: Wheel, way: number): boolean {
  const phase = (phaseOf(face, wheel) + way + NOTCHES) % NOTCHES;
  face[PHASE + wheel] = phase;
  const gate = gateAt(wheel, phase);
  if (!gate) return false;
  const counter = counterAbove(face, gate);
  if (!counter || !isOpenBelow(face, gate)) return false;
  const upper = cellAt(face, gate.upper);
  face[upper] = (face[upper] ?? 0) >> 4;
  if (gate.lower.wheel) face[cellAt(face, gate.lower)] = counter;
  else land(face, counter);
  return true;
}

function land(face: Packed, counter: number): void {
  face[LEFT] = countersLeft(face) - 1;
  if (!isDue(face, counter)) face[FATE] = OUT_OF_ORDER;
  else if (countersLeft(face) === 0) face[FATE] = FINISHED;
  face[DUE + (counter >> 3)] = counter + 1;
}

/** Turns a wheel, stopping if the face meets its fate. Returns how many notches it went. */
export function turn(face: Packed, wheel: Wheel, notches: number): number {
  const way = Math.sign(notches);
  let gone = 0;
  while (gone < way * notches && !fateOf(face)) {
    notch(face, wheel, way);
    gone++;
  }
  return gone;
}
