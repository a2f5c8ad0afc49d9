import { type Canvas, changedRows, paint } from "./canvas.ts";
import type { Scene } from "./marks.ts";
import { scratch } from "./scratch.ts";
import { CLEAR, type Rows } from "./sprites.ts";

export interface Shot {
  /** Side by side. */
  readonly scenes: readonly Scene[];
  /** How long it shows, in milliseconds. Browsers slow down anything under 20. */
  readonly lasts: number;
}

interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** What to lay on the frames before. Its pixels are good until the next frame is made. */
export interface Frame extends Box {
  readonly pixels: Uint8Array;
  readonly lasts: number;
}

/** A frame must have a pixel, even when nothing changed. */
const UNCHANGED = { left: 0, top: 0, width: 1, height: 1, pixels: Uint8Array.of(CLEAR) };

const [borrowShown, borrowChanges] = [scratch(), scratch()];

/** The first frame is whole. Each other holds only the pixels that changed, in the box round them. */
export function* framesOf(shots: Iterable<Shot>): Generator<Frame> {
  let screen: { scenes: readonly Scene[]; readonly shown: Uint8Array } | undefined;
  for (const { scenes, lasts } of shots) {
    if (screen) {
      const rows = changedRows(screen.scenes, scenes);
      const next = paint(scenes, rows);
      const box = changedBox(screen.shown, next, rows);
      screen.scenes = scenes;
      yield { ...(box ? { ...box, pixels: show(screen.shown, next, box) } : UNCHANGED), lasts };
    } else {
      const { width, height, pixels } = paint(scenes);
      screen = { scenes, shown: borrowShown(pixels.length) };
      screen.shown.set(pixels);
      yield { left: 0, top: 0, width, height, pixels, lasts };
    }
  }
}

/** Compares four pixels at a time. */
function changedBox(shown: Uint8Array, next: Canvas, rows: Rows): Box | undefined {
  const before = new Int32Array(shown.buffer);
  const after = new Int32Array(next.pixels.buffer);
  const columns = next.width / 4;
  let [left, right, top, bottom] = [columns, -1, next.height, -1];
  for (let y = Math.max(0, rows.top); y < Math.min(rows.bottom, next.height); y++) {
    const row = y * columns;
    const first = firstChange(before, after, row, row + columns, 1);
    if (first === row + columns) continue;
    left = Math.min(left, first - row);
    right = Math.max(right, firstChange(before, after, row + columns - 1, first, -1) - row);
    top = Math.min(top, y);
    bottom = y;
  }
  if (bottom < 0) return undefined;
  return { left: 4 * left, top, width: 4 * (right - left + 1), height: bottom - top + 1 };
}

/** Looks from `from` towards `to`, which is the answer if nothing changed on the way. */
function firstChange(
  before: Int32Array,
  after: Int32Array,
  from: number,
  to: number,
  step: 1 | -1,
): number {
  let at = from;
  while (at !== to && before[at] === after[at]) at += step;
  return at;
}

/** Brings `shown` up to date within the box, and gives the changes, with the rest left clear. */
function show(shown: Uint8Array, next: Canvas, { left, top, width, height }: Box): Uint8Array {
  const changes = borrowChanges(width * height);
  for (let y = 0; y < height; y++) {
    const row = changes.subarray(y * width, (y + 1) * width);
    showRow(shown, next.pixels, (top + y) * next.width + left, row);
  }
  return changes;
}

function showRow(shown: Uint8Array, next: Uint8Array, from: number, changes: Uint8Array): void {
  for (let x = 0; x < changes.length; x++) {
    const pixel = next[from + x] ?? CLEAR;
    if (pixel === shown[from + x]) continue;
    shown[from + x] = pixel;
    changes[x] = pixel;
  }
}
