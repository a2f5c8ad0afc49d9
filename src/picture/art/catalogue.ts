import { COLOURS } from "../../game/face.ts";
import { NOTCHES, SEATS } from "../../game/frame.ts";
import { ANGLES, HEIGHT, type Point, RADII, WIDTH } from "../layout.ts";
import type { SpriteName } from "../marks.ts";
import { beadArt, counterArt, ghostArt } from "./counter.ts";
import { draftArt, frameArt, gatesArt, socketArt } from "./frame.ts";
import * as signs from "./signs.ts";
import { knobArt, pocketArt, wheelArt } from "./wheel.ts";

/** SVG for one sprite, and the box that holds it. */
export interface Art {
  readonly svg: string;
  readonly corner: Point;
  readonly width: number;
  readonly height: number;
}

const SIZES = ["small", "large"] as const;

/** Every sprite there is. */
export function catalogue(): Map<SpriteName, Art> {
  const arts = new Map<SpriteName, Art>();
  const whole = (name: SpriteName, svg: string): void => {
    arts.set(name, { svg, corner: { x: 0, y: 0 }, width: WIDTH, height: HEIGHT });
  };
  const centred = (name: SpriteName, svg: string, radius = 48): void => {
    // At every scale, six units are a whole number of pixels.
    const reach = 6 * Math.ceil(radius / 6);
    arts.set(name, { svg, corner: { x: -reach, y: -reach }, width: 2 * reach, height: 2 * reach });
  };

  for (const seat of SEATS) {
    whole(`frame:${seat}`, frameArt(seat));
    whole(`draft:${seat}`, draftArt(seat));
    whole(`gates:${seat}`, gatesArt(seat));
  }
  for (const size of SIZES) {
    for (const finish of ["free", "locked", "penalty"] as const) {
      centred(`wheel:${size}:${finish}`, wheelArt(size, finish), RADII[size] + 2);
    }
  }
  for (let angle = 0; angle < ANGLES; angle++) {
    const notch = (angle * NOTCHES) / ANGLES;
    for (const size of SIZES) {
      centred(`pocket:${size}:${angle}`, pocketArt(size, notch), RADII[size] + 2);
    }
    for (const seat of SEATS) centred(`knob:${seat}:${angle}`, knobArt(seat, notch));
    centred(`arrowhead:${angle}`, signs.arrowheadArt(notch), 24);
  }
  for (const colour of SEATS.flatMap((seat) => COLOURS[seat])) {
    for (const number of [1, 2, 3, 4, 5]) {
      centred(`counter:${colour}:${number}`, counterArt(colour, number));
    }
    centred(`ghost:${colour}`, ghostArt(colour));
    centred(`bead:${colour}`, beadArt(colour));
  }
  for (let digit = 0; digit <= 9; digit++) centred(`digit:${digit}`, signs.digitArt(digit));
  for (const way of ["clockwise", "anticlockwise"] as const) {
    centred(`gauge:${way}`, signs.gaugeArt(way), 66);
  }
  whole("alarm", signs.alarmArt());
  centred("socket", socketArt());
  centred("halo", signs.haloArt());
  centred("padlock", signs.padlockArt());
  centred("warning", signs.warningArt());
  centred("cross", signs.crossArt(), 60);
  centred("danger", signs.dangerArt(), 60);
  centred("eye", signs.eyeArt(), 52);
  centred("hand", signs.handArt(), 150);
  centred("crown", signs.crownArt(), 52);
  return arts;
}
