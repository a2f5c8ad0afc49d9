// Rasterises the art into ../sprites.bin, in the layout that ../sprites.ts reads.
import { writeFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import { CLEAR, type Contents, type Faces, OPAQUE, SCALES, tint, widthOf } from "../sprites.ts";
import { type Art, catalogue } from "./catalogue.ts";
import { FONT } from "./font.ts";
import { COLOURS, distance, INDICES, nearest, nearestOnEdge } from "./palette.ts";
import { mix, type Rgb, rgb } from "./plastics.ts";
import { LINE_COLOURS } from "./signs.ts";
import { documentOf } from "./svg.ts";

/** Neighbours in a gradient are closer than this, in levels of 255. */
const SMOOTH = 8;

function blendTable(): Uint8Array {
  return new Uint8Array((OPAQUE - 1) << 16).map((_, at) => {
    const [share, over, under] = [((at >> 16) + 1) / OPAQUE, (at >> 8) & 0xff, at & 0xff];
    // A GIF has no half-clear pixels, so the frame's outline is all or nothing.
    if (under === CLEAR) return share < 0.5 ? CLEAR : over;
    const [from, to] = [COLOURS[under], COLOURS[over]];
    return from && to ? nearestOnEdge(mix(from, to, share)) : CLEAR;
  });
}

/** resvg's channels come multiplied by alpha. */
function colourAt(rgba: Uint8Array, at: number): Rgb {
  const gain = 255 / (rgba[at + 3] ?? 255);
  const [red, green, blue] = [rgba[at] ?? 0, rgba[at + 1] ?? 0, rgba[at + 2] ?? 0];
  return [Math.round(red * gain), Math.round(green * gain), Math.round(blue * gain)];
}

/** Across and down, a pixel that is not on an edge is in a flat colour or a gradient. */
function indexAt(rgba: Uint8Array, at: number, columns: number): number {
  const colour = colourAt(rgba, at);
  const isSmooth = (step: number): boolean => {
    const before = distance(colour, colourAt(rgba, at - step));
    const after = distance(colour, colourAt(rgba, at + step));
    return before === 0 || after === 0 || Math.max(before, after) < SMOOTH;
  };
  return isSmooth(4) && isSmooth(4 * columns) ? nearest(colour) : nearestOnEdge(colour);
}

function rasterise({ svg, corner, width, height }: Art, faces: Faces): Uint8Array {
  const scale = SCALES[faces];
  const image = new Resvg(documentOf(corner, width, height, svg), {
    font: svg.includes("<text") ? FONT : { loadSystemFonts: false },
    fitTo: { mode: "zoom", value: scale },
  }).render();
  const { pixels: rgba, width: columns, height: rows } = image;
  const [left, top] = [Math.round(corner.x * scale), Math.round(corner.y * scale)];
  const runs: number[] = [];
  const edges: number[] = [];
  const pixels: number[] = [];
  const drawn = { top: top + rows, bottom: top };
  let [start, length] = [0, 0];
  for (let y = 0, at = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++, at += 4) {
      const cover = Math.round(((rgba[at + 3] ?? 0) * OPAQUE) / 255);
      if (cover === 0) continue;
      drawn.top = Math.min(drawn.top, top + y);
      drawn.bottom = top + y + 1;
      const place = (top + y) * widthOf(faces) + left + x;
      const index = indexAt(rgba, at, columns);
      if (cover < OPAQUE) {
        edges.push(place, tint(index, cover));
        continue;
      }
      if (length === 0 || place !== start + length) {
        [start, length] = [place, 0];
        runs.push(start, length);
      }
      runs[runs.length - 1] = ++length;
      pixels.push(index);
    }
  }
  const head = [drawn.top, drawn.bottom, runs.length / 2, edges.length / 2];
  const numbers = Int32Array.from([...head, ...runs, ...edges]);
  return Buffer.concat([new Uint8Array(numbers.buffer), Uint8Array.from(pixels)]);
}

function pack(parts: ReadonlyMap<string, Uint8Array>): Uint8Array {
  const contents: Contents = {};
  let start = 0;
  for (const [name, { length }] of parts) {
    contents[name] = [start, length];
    start += length;
  }
  const json = Buffer.from(JSON.stringify(contents));
  const length = new Uint8Array(Uint32Array.of(json.length).buffer);
  return Buffer.concat([length, json, ...parts.values()]);
}

const palette = new Uint8Array(3 * INDICES);
palette.set(COLOURS.flat());
const parts = new Map([
  ["palette", palette],
  ["blends", blendTable()],
  ["inks", Uint8Array.from(LINE_COLOURS.map(rgb).map(nearest))],
]);
for (const [name, art] of catalogue()) {
  for (const faces of [1, 2] as const) parts.set(`${name}@${faces}`, rasterise(art, faces));
}
writeFileSync(new URL("../sprites.bin", import.meta.url), pack(parts));
