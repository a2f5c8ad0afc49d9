import { CLEAR } from "../sprites.ts";
import { PLASTICS, paletteColours, type Rgb, rgb } from "./plastics.ts";

export const INDICES = 256;
/** A viewer that ignores transparency shows the first entry. */
export const COLOURS: readonly Rgb[] = [[0x31, 0x33, 0x38], ...paletteColours()];
if (COLOURS.length > INDICES) throw new Error(`The palette has ${COLOURS.length} colours, of 256`);

/** How far a colour on an edge may stray, in levels of 255. At 22, faint curves turn jagged. */
const EDGE_SLACK = 17;

/** In levels of 255, with green weighing most, as it does in the eye. */
export function distance(one: Rgb, other: Rgb): number {
  const red = one[0] - other[0];
  const green = one[1] - other[1];
  const blue = one[2] - other[2];
  return Math.sqrt((3 * red * red + 4 * green * green + 2 * blue * blue) / 9);
}

/** Finds the index of the closest of some colours. */
function nearestOf(colours: readonly Rgb[]): (colour: Rgb) => number {
  const found = new Uint8Array(1 << 24);
  return (colour) => {
    const key = (colour[0] << 16) | (colour[1] << 8) | colour[2];
    found[key] ||= COLOURS.indexOf(
      colours.reduce((best, next) =>
        distance(next, colour) < distance(best, colour) ? next : best,
      ),
    );
    return found[key] ?? CLEAR;
  };
}

/** The art's own tones, then whichever colour is furthest from those kept, until none is far. */
function thinned(colours: readonly Rgb[]): Rgb[] {
  const tones = Object.values(PLASTICS).flatMap((plastic) => Object.values(plastic).map(rgb));
  const gap = (colour: Rgb, from: readonly Rgb[]): number =>
    Math.min(...from.map((other) => distance(colour, other)));
  const kept = colours.filter((colour) => gap(colour, tones) === 0);
  for (;;) {
    const gaps = colours.map((colour) => gap(colour, kept));
    const widest = Math.max(...gaps);
    const furthest = colours[gaps.indexOf(widest)];
    if (!furthest || widest <= EDGE_SLACK) return kept;
    kept.push(furthest);
  }
}

export const nearest = nearestOf(COLOURS.slice(1));

/**
 * Edges are most of a picture's bytes. Beside their contrast the eye misses the fine steps that a
 * gradient needs, and with fewer colours they repeat, so they compress.
 */
export const nearestOnEdge = nearestOf(thinned(COLOURS.slice(1)));
