import { HEIGHT, LINE_WIDTHS, type Point, WIDTH } from "./layout.ts";
import { trace } from "./line.ts";
import type { Mark, Scene } from "./marks.ts";
import { scratch } from "./scratch.ts";
import {
  blends,
  CLEAR,
  type Faces,
  type Rows,
  SCALES,
  type Sprite,
  sprite,
  widthOf,
} from "./sprites.ts";

export interface Canvas {
  readonly faces: Faces;
  readonly width: number;
  readonly height: number;
  /** Palette indices, row by row. */
  readonly pixels: Uint8Array;
}

const ALL_ROWS: Rows = { top: 0, bottom: Number.POSITIVE_INFINITY };

const borrowPixels = scratch();

/**
 * Paints faces side by side. The canvas is good until the next one is painted, and only in `rows`
 * if they are given.
 */
export function paint(scenes: readonly Scene[], rows: Rows = ALL_ROWS): Canvas {
  const faces = facesIn(scenes);
  const scale = SCALES[faces];
  const [width, height] = [widthOf(faces), HEIGHT * scale];
  const canvas: Canvas = { faces, width, height, pixels: borrowPixels(width * height) };
  scenes.forEach((scene, index) => {
    const inPixels = ({ x, y }: Point): Point => ({ x: (index * WIDTH + x) * scale, y: y * scale });
    for (const mark of scene) {
      const { top, bottom } = rowsOf(mark, faces);
      if (bottom <= rows.top || top >= rows.bottom) continue;
      if ("sprite" in mark) stamp(canvas, sprite(mark.sprite, faces), inPixels(mark.at));
      else trace(canvas.pixels, faces, mark.line.map(inPixels));
    }
  });
  return canvas;
}

/** Outside these rows, the two are painted alike. */
export function changedRows(before: readonly Scene[], after: readonly Scene[]): Rows {
  const unmatched = (these: readonly Scene[], those: readonly Scene[]): Mark[] =>
    these.flatMap((scene, face) => scene.filter((mark, at) => !isAlike(mark, those[face]?.[at])));
  const marks = [...unmatched(before, after), ...unmatched(after, before)];
  const rows = marks.map((mark) => rowsOf(mark, facesIn(after)));
  return {
    top: Math.min(...rows.map(({ top }) => top)),
    bottom: Math.max(...rows.map(({ bottom }) => bottom)),
  };
}

function facesIn(scenes: readonly Scene[]): Faces {
  return scenes.length === 1 ? 1 : 2;
}

/** Lines are not compared: the only one grows from shot to shot. */
function isAlike(one: Mark, other: Mark | undefined): boolean {
  if (!other || "line" in one || "line" in other) return false;
  return one.sprite === other.sprite && one.at.x === other.at.x && one.at.y === other.at.y;
}

function rowsOf(mark: Mark, faces: Faces): Rows {
  const rowAt = (y: number): number => Math.round(y * SCALES[faces]);
  if ("line" in mark) {
    const heights = mark.line.map(({ y }) => y);
    const [margin] = LINE_WIDTHS;
    return {
      top: rowAt(Math.min(...heights) - margin),
      bottom: rowAt(Math.max(...heights) + margin),
    };
  }
  const { top, bottom } = sprite(mark.sprite, faces);
  return { top: rowAt(mark.at.y) + top, bottom: rowAt(mark.at.y) + bottom };
}

export function stamp({ width, pixels }: Canvas, { runs, edges }: Sprite, at: Point): void {
  const origin = Math.round(at.y) * width + Math.round(at.x);
  for (const run of runs) pixels.set(run.pixels, origin + run.place);
  blendEdges(pixels, origin, edges);
}

function blendEdges(target: Uint8Array, origin: number, edges: Int32Array): void {
  const blend = blends();
  for (let edge = 0; edge < edges.length; edge += 2) {
    const at = origin + (edges[edge] ?? 0);
    target[at] = blend[(edges[edge + 1] ?? 0) | (target[at] ?? CLEAR)] ?? CLEAR;
  }
}
