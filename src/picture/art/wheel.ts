import { NOTCHES, type Seat } from "../../game/frame.ts";
import { COUNTER_RADIUS, RADII, type Size, towards } from "../layout.ts";
import type { Finish } from "../marks.ts";
import { PLASTICS, WHITE } from "./plastics.ts";
import { disc, group, lowered, moved, path, stroke, tag, turned } from "./svg.ts";

const { well, paper, ivory, Y } = PLASTICS;

/** What looks the same at any rotation. A locked wheel is grey, and a costly one is taped off. */
export function wheelArt(size: Size, finish: Finish): string {
  const radius = RADII[size];
  const { deep, shade, base, light } =
    finish === "locked"
      ? { deep: well.light, shade: paper.deep, base: paper.shade, light: paper.light }
      : { ...ivory, light: WHITE };
  const dish = radius - (size === "large" ? 66 : 52);
  const [near, far, bend] = [-0.28 * radius, -0.72 * radius, 0.77 * radius];
  return [
    disc(radius, deep),
    lowered(-1.5, disc(radius - 1.5, shade)),
    lowered(-4, disc(radius - 4.5, light)),
    lowered(-1.5, disc(radius - 6.5, base)),
    disc(dish, shade),
    size === "large" ? lowered(2.5, disc(dish - 3, base)) : "",
    path(`M${far} ${near}A${bend} ${bend} 0 0 1 ${near} ${far}`, "none", stroke(light, 8)),
    finish === "penalty" ? tape(radius - 9) : "",
  ].join("");
}

function tape(radius: number): string {
  const stripes = { stroke: well.base, "stroke-dasharray": (Math.PI * radius) / NOTCHES };
  return group(
    { "stroke-width": 14 },
    disc(radius, "none", { stroke: Y.base }),
    disc(radius, "none", stripes),
  );
}

/** A bite out of the rim, through which the floor of the well shows. */
export function pocketArt(size: Size, notch: number): string {
  const radius = RADII[size];
  const depth = radius - COUNTER_RADIUS - 1;
  const bite = (colour: string, half: number): string =>
    turned(notch, path(`M0 ${-depth}V${-radius}`, "none", stroke(colour, 2 * half)));
  const floor = towards({ x: 0, y: 0 }, notch, depth);
  const id = `rim-${size}`;
  return [
    tag("clipPath", { id }, disc(radius + 1, "none")),
    group(
      { "clip-path": `url(#${id})` },
      bite(well.deep, COUNTER_RADIUS + 1),
      moved(floor, lowered(3, disc(COUNTER_RADIUS - 4, well.base))),
    ),
  ].join("");
}

/** The hub, with the keyhole that turns the wheel and the wheel's arrow. */
export function knobArt(seat: Seat, notch: number): string {
  const { deep, shade, glint } = PLASTICS[seat];
  const body = (fill: string, grow: number): string =>
    disc(24 + grow, fill) +
    turned(notch, path("M-14 -18L0 -37L14 -18Z", fill, stroke(fill, 2 + 2 * grow)));
  const keyhole = (fill: string): string =>
    turned(notch, disc(7.5, fill, { cy: -5 }), path("M-3 -3L-6.5 13H6.5L3 -3Z", fill));
  return [
    lowered(3, body(deep, 1.5)),
    body(deep, 1.5),
    body(shade, 0),
    turned(notch, path("M-7 -24L0 -34L7 -24Z", glint, stroke(glint, 2))),
    disc(22, `url(#${seat}-bevel)`),
    disc(19, `url(#${seat}-dome)`),
    lowered(1.5, keyhole(glint)),
    keyhole(well.deep),
  ].join("");
}
