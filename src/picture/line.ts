import { LINE_WIDTHS, type Point } from "./layout.ts";
import { blends, CLEAR, type Faces, inks, OPAQUE, SCALES, tint, widthOf } from "./sprites.ts";

/** Distances are whole parts of a pixel: until a loop is compiled, each fraction is an allocation. */
const PART_BITS = 10;
const PARTS = 1 << PART_BITS;
/** Half a pixel more at each end of a stretch closes the joint with the next. */
const JOINT = PARTS / 2;

/** An ink, and how far it reaches to either side of the line. */
interface Nib {
  readonly ink: number;
  readonly reach: number;
}

/** A turn's arc is the one thing with too many shapes to draw ahead. Its points are in pixels. */
export function trace(pixels: Uint8Array, faces: Faces, line: readonly Point[]): void {
  const nib = (layer: 0 | 1): Nib => ({
    ink: inks()[layer] ?? CLEAR,
    reach: inParts((LINE_WIDTHS[layer] * SCALES[faces] + 1) / 2),
  });
  const [edge, core, blend, width] = [nib(0), nib(1), blends(), widthOf(faces)];

  function stretch(from: Point, to: Point): void {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const across = inParts((to.x - from.x) / length);
    const down = inParts((to.y - from.y) / length);
    const end = inParts(length) + JOINT;
    const [left, right] = extent(from.x, to.x, down);
    const [top, bottom] = extent(from.y, to.y, across);
    for (let y = top; y < bottom; y++) {
      const dx = left + 0.5 - from.x;
      const dy = y + 0.5 - from.y;
      let aside = (dx * down - dy * across) | 0;
      let along = (dx * across + dy * down) | 0;
      for (let at = y * width + left; at < y * width + right; at++) {
        if (along >= -JOINT && along <= end) dab(at, Math.abs(aside));
        aside += down;
        along += across;
      }
    }
  }

  /** The columns or rows that a stretch touches, given its slant towards the other axis. */
  function extent(from: number, to: number, slant: number): [number, number] {
    const margin = ((edge.reach * Math.abs(slant)) / PARTS + JOINT) / PARTS;
    return [Math.floor(Math.min(from, to) - margin), Math.ceil(Math.max(from, to) + margin)];
  }

  function dab(at: number, aside: number): void {
    if (aside <= core.reach - PARTS) pixels[at] = core.ink;
    else if (aside < edge.reach)
      pixels[at] = laid(core, aside, laid(edge, aside, pixels[at] ?? CLEAR));
  }

  function laid({ ink, reach }: Nib, aside: number, under: number): number {
    const cover = ((reach - aside) * OPAQUE + PARTS / 2) >> PART_BITS;
    if (cover >= OPAQUE) return ink;
    return cover > 0 ? (blend[tint(ink, cover) | under] ?? CLEAR) : under;
  }

  line.slice(1).forEach((to, index) => {
    stretch(line[index] ?? to, to);
  });
}

function inParts(pixels: number): number {
  return Math.round(pixels * PARTS) | 0;
}
