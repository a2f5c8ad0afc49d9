import { COUNTER_RADIUS, CREST } from "../layout.ts";
import { border } from "./frame.ts";
import { PLASTICS, WHITE } from "./plastics.ts";
import { disc, group, lowered, moved, numeral, path, slab, stroke, turned } from "./svg.ts";

const { well, R, Y, neon } = PLASTICS;
const INK = well.deep;

/** A line's edge and its core. */
export const LINE_COLOURS = [INK, neon.base] as const;

/** A shape with a dark line round it, which shows on any ground. */
function outlined(shape: string, fill: string): string {
  return path(shape, INK, stroke(INK, 9)) + path(shape, fill, stroke(fill, 3));
}

export function arrowheadArt(notch: number): string {
  return turned(notch, outlined("M0 -12L12 10L0 7L-12 10Z", neon.base));
}

/** A window for the notches of a turn, beside its direction. */
export function gaugeArt(way: "clockwise" | "anticlockwise"): string {
  const arrow =
    path("M13 5A14 14 0 1 1 2 -13.9", "none", stroke(neon.base, 6)) +
    turned(1, path("M-2 -22L11 -13L-2 -5Z", neon.base, stroke(neon.base, 2.5)));
  return [
    slab(-64, -31, [128, 62, 31], { fill: INK }),
    slab(-60, -27, [120, 54, 27], { fill: well.shade, ...stroke(neon.base, 3) }),
    group({ transform: `translate(-30 2) scale(${way === "clockwise" ? 1 : -1} 1)` }, arrow),
  ].join("");
}

export function digitArt(digit: number): string {
  return numeral(digit, 44, WHITE);
}

/** A sparkling ring round a counter that has just fallen. */
export function haloArt(): string {
  const sparkle = "M0 -14Q2 -2 14 0Q2 2 0 14Q-2 2 -14 0Q-2 -2 0 -14Z";
  return [
    disc(COUNTER_RADIUS + 8.5, INK),
    disc(COUNTER_RADIUS + 4, "none", stroke(neon.base, 5)),
    moved(
      { x: 26, y: -27 },
      path(sparkle, INK, stroke(INK, 6)),
      path(sparkle, WHITE, stroke(WHITE, 1.5)),
    ),
  ].join("");
}

/** A pointing hand, whose fingertip is on the origin. */
export function handArt(): string {
  const hand =
    "M-14 0A14 14 0 0 1 14 0V42A12 12 0 0 1 38 46A11 11 0 0 1 60 53A10 10 0 0 1 80 60V90" +
    "Q80 112 66 126H4Q-6 120 -16 104L-40 70A12 12 0 0 1 -22 56L-14 66Z";
  const fingers = path("M14 42V62M38 46V64M60 53V68", "none", stroke(INK, 3));
  return turned(-1.5, outlined(hand, WHITE), fingers);
}

/** It caps the keyhole. It is white on black, so that nobody takes it for a counter. */
export function padlockArt(): string {
  return [
    disc(31, INK),
    path("M-9 -2V-11A9 9 0 0 1 9 -11V-2", "none", stroke(WHITE, 5.5)),
    slab(-17, -6, [34, 26, 6], { fill: WHITE }),
    disc(4.2, INK, { cy: 4 }),
    path("M0 4V12", "none", stroke(INK, 4)),
  ].join("");
}

export function warningArt(): string {
  return [
    outlined("M0 -31L30 21H-30Z", Y.base),
    path("M0 -13V3", "none", stroke(INK, 7)),
    disc(4, INK, { cy: 14 }),
  ].join("");
}

function noArt(): string {
  return [
    disc(21, INK),
    disc(19, WHITE),
    disc(16, R.base),
    path("M-7 -7L7 7M7 -7L-7 7", "none", stroke(WHITE, 5.5)),
  ].join("");
}

/** Around a counter that landed out of order, leaving its number in sight. */
export function crossArt(): string {
  const ring = (colour: string, width: number): string =>
    disc(COUNTER_RADIUS + 6, "none", stroke(colour, width));
  return ring(WHITE, 12) + ring(R.base, 7) + moved({ x: 26, y: -32 }, noArt());
}

/** Around a counter that could land out of order. The ring is broken, since it has not yet. */
export function dangerArt(): string {
  const radius = COUNTER_RADIUS + 7;
  const dash = (2 * Math.PI * radius) / 8;
  return [
    disc(radius, "none", stroke(INK, 16)),
    disc(radius, "none", stroke(WHITE, 10)),
    disc(radius, "none", {
      ...stroke(R.base, 10),
      "stroke-linecap": "butt",
      "stroke-dasharray": `${0.65 * dash} ${0.35 * dash}`,
    }),
    moved(
      { x: 30, y: -34 },
      disc(22, INK),
      disc(19, WHITE),
      path("M0 -10V2", "none", stroke(R.base, 8)),
      disc(4.2, R.base, { cy: 11.5 }),
    ),
  ].join("");
}

/** Over a preview whose turn would lose the game. */
export function alarmArt(): string {
  return [
    border(R.base, 18),
    border(WHITE, 7, { "stroke-dasharray": "14 32" }),
    moved(CREST, group({ transform: "scale(1.9)" }, noArt())),
  ].join("");
}

export function eyeArt(): string {
  return [
    path("M-46 0Q0 -48 46 0Q0 48 -46 0Z", WHITE, stroke(well.base, 6)),
    disc(18, well.base),
    disc(5, WHITE, { cx: 6, cy: -6 }),
  ].join("");
}

export function crownArt(): string {
  const crown = "M-32 22L-40 -16L-18 0L0 -26L18 0L40 -16L32 22Z";
  const pearls = [-40, 0, 40].map((x) =>
    disc(6.5, Y.glint, { cx: x, cy: x === 0 ? -28 : -18, ...stroke(INK, 3) }),
  );
  return lowered(
    2,
    outlined(crown, "url(#Y-dome)"),
    path("M-28 14H28", "none", stroke(Y.glint, 3)),
    ...pearls,
  );
}
