import { NOTCHES, type Opening, type PerWheel, type Seat, type Wheel } from "../game/frame.ts";
import { mirrored } from "../game/move.ts";

/** Units from the top left of a face, as its player sees it. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const WIDTH = 720;
export const HEIGHT = 960;
export const COUNTER_RADIUS = 27;
/** The width of a line with its dark edge, and of its bright core. */
export const LINE_WIDTHS = [12, 7.5] as const;
export const TRAY_Y = 888;
/** Between the chutes, where a sign speaks for the whole face. */
export const CREST: Point = { x: WIDTH / 2, y: 54 };

export const RADII = { small: 90, large: 134 } as const;
export type Size = keyof typeof RADII;

/** Whatever turns is drawn at every half notch, so that animations are smooth. */
export const ANGLES = 2 * NOTCHES;

/** As seen from the front. `home` is the notch of the frame's arrow. */
const PLACES: PerWheel<{ centre: Point; home: number; gauge: Point }> = {
  1: { centre: { x: 360, y: 190 }, home: 17, gauge: { x: 108, y: 238 } },
  2: { centre: { x: 460, y: 362 }, home: 6, gauge: { x: 622, y: 284 } },
  3: { centre: { x: 286, y: 462 }, home: 18, gauge: { x: 112, y: 382 } },
  4: { centre: { x: 460, y: 562 }, home: 6, gauge: { x: 622, y: 642 } },
  5: { centre: { x: 224, y: 698 }, home: 7, gauge: { x: 528, y: 748 } },
};

const CHUTE_NOTCHES = [20, 4] as const;
/** Flatter than its opening, which leaves more of the picture to the wheels. */
const CHUTE_SLOPE = 4.9;
const TRAY_PITCH = 62;

function seenBy(seat: Seat, { x, y }: Point): Point {
  return { x: seat === "front" ? x : WIDTH - x, y };
}

/** The point at a distance from another, towards a notch counted clockwise on the screen. */
export function towards({ x, y }: Point, notch: number, distance: number): Point {
  const angle = (2 * Math.PI * notch) / NOTCHES;
  return { x: x + distance * Math.sin(angle), y: y - distance * Math.cos(angle) };
}

export function sizeOf(wheel: Wheel): Size {
  return wheel === 5 ? "large" : "small";
}

export function radiusOf(wheel: Wheel): number {
  return RADII[sizeOf(wheel)];
}

export function centreOf(seat: Seat, wheel: Wheel): Point {
  return seenBy(seat, PLACES[wheel].centre);
}

export function homeOf(wheel: Wheel): number {
  return PLACES[wheel].home;
}

/** Where a wheel's last turn is written. */
export function gaugeOf(seat: Seat, wheel: Wheel): Point {
  return seenBy(seat, PLACES[wheel].gauge);
}

/** A point `beyond` a wheel's rim. Here and below, notches count as seen from the front. */
export function byRim(seat: Seat, wheel: Wheel, notch: number, beyond: number): Point {
  return towards(centreOf(seat, wheel), mirrored(notch, seat), radiusOf(wheel) + beyond);
}

export function inPocket(seat: Seat, wheel: Wheel, notch: number): Point {
  return byRim(seat, wheel, notch, -COUNTER_RADIUS - 1);
}

/** Place 0 is the next to fall. */
export function inChute(seat: Seat, chute: 0 | 1, place: number): Point {
  const mouth = byRim(seat, 1, CHUTE_NOTCHES[chute], COUNTER_RADIUS + 2);
  const slope = mirrored(chute === 0 ? -CHUTE_SLOPE : CHUTE_SLOPE, seat);
  return towards(mouth, slope, place * (2 * COUNTER_RADIUS - 2));
}

/** The tray fills from the left on both faces, because it is read like a line of text. */
export function inTray(place: number, places: number): Point {
  return { x: WIDTH / 2 + (place - (places - 1) / 2) * TRAY_PITCH, y: TRAY_Y };
}

/** Where a counter is as it starts to fall through an opening, and where it comes out. */
export function endsOf(seat: Seat, { from, to }: Opening): readonly [Point, Point] {
  const upper =
    from.kind === "wheel" ? inPocket(seat, from.wheel, from.notch) : inChute(seat, from.chute, 0);
  const lower =
    to.kind === "wheel" ? inPocket(seat, to.wheel, to.notch) : { x: upper.x, y: TRAY_Y };
  return [upper, lower];
}

/** Which of the `ANGLES` drawings of a part points at a notch. */
export function angleOf(seat: Seat, notch: number): number {
  const angle = Math.round((mirrored(notch, seat) * ANGLES) / NOTCHES);
  return ((angle % ANGLES) + ANGLES) % ANGLES;
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Points along a line of straight stretches, `gap` apart. */
export function pace(line: readonly Point[], gap: number): Point[] {
  const points: Point[] = [];
  let ahead = 0;
  line.forEach((to, index) => {
    const from = line[index - 1] ?? to;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    for (; ahead < length; ahead += gap) points.push(between(from, to, ahead / length));
    ahead -= length;
  });
  return points;
}
