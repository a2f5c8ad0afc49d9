import { openSync, readSync } from "node:fs";
import { WIDTH } from "./layout.ts";
import type { SpriteName } from "./marks.ts";

/** Pixels to a unit. One face is 600 wide, twice what a phone shows; two share 720. */
export const SCALES = { 1: 5 / 6, 2: 1 / 2 } as const;
export type Faces = keyof typeof SCALES;

export function widthOf(faces: Faces): number {
  return faces * WIDTH * SCALES[faces];
}

/** The palette index of no colour at all. */
export const CLEAR = 0;
/** A pixel covers what is under it by one to four quarters. */
export const OPAQUE = 4;

/** Opaque pixels in a row. A place counts from the sprite's origin, along the rows of a canvas. */
interface Run {
  readonly place: number;
  readonly pixels: Uint8Array;
}

/** From one row to just before another. */
export interface Rows {
  readonly top: number;
  readonly bottom: number;
}

export interface Sprite extends Rows {
  readonly runs: readonly Run[];
  /** Two numbers for each pixel that is partly clear: its place and its `tint`. */
  readonly edges: Int32Array;
}

/** The file is a 32-bit length, this as JSON, then the parts. */
export type Contents = Record<string, readonly [start: number, length: number]>;

interface Sheet {
  readonly file: number;
  readonly contents: Contents;
  readonly partsAt: number;
}

let sheet: Sheet | undefined;
const parts = new Map<string, Uint8Array>();
const sprites = new Map<string, Sprite>();

function read(file: number, start: number, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  if (readSync(file, bytes, 0, length, start) < length) throw new Error("sprites.bin is cut short");
  return bytes;
}

function openSheet(): Sheet {
  const file = openSync(new URL("./sprites.bin", import.meta.url), "r");
  const [length = 0] = new Uint32Array(read(file, 0, 4).buffer);
  const contents = JSON.parse(Buffer.from(read(file, 4, length)).toString());
  return { file, contents, partsAt: 4 + length };
}

/** A picture needs few of the parts, and a cold start should read those alone, ready for use. */
function part(name: string): Uint8Array {
  const known = parts.get(name);
  if (known) return known;
  sheet ??= openSheet();
  const entry = sheet.contents[name];
  if (!entry) throw new Error(`sprites.bin has no ${name}: run "npm run build"`);
  const bytes = read(sheet.file, sheet.partsAt + entry[0], entry[1]);
  parts.set(name, bytes);
  return bytes;
}

/** Red, green and blue for each of the 256 indices. */
export function palette(): Uint8Array {
  return part("palette");
}

/** The palette indices of a line's edge and of its core. */
export function inks(): Uint8Array {
  return part("inks");
}

/** The index that shows when a tint lies on another index, at `tint | under`. */
export function blends(): Uint8Array {
  return part("blends");
}

/** A colour that covers one to three quarters of a pixel. */
export function tint(index: number, cover: number): number {
  return ((cover - 1) << 16) | (index << 8);
}

export function sprite(name: SpriteName, faces: Faces): Sprite {
  const key = `${name}@${faces}`;
  const known = sprites.get(key);
  if (known) return known;
  const found = unpack(part(key));
  sprites.set(key, found);
  return found;
}

/** In 32 bits: the rows, two counts, each run's place and length, and the edges. Then the pixels. */
function unpack({ buffer }: Uint8Array): Sprite {
  const head = new Int32Array(buffer, 0, 4);
  const [top = 0, bottom = 0, runCount = 0, edgeCount = 0] = head;
  const spans = new Int32Array(buffer, head.byteLength, 2 * runCount);
  const edges = new Int32Array(buffer, spans.byteOffset + spans.byteLength, 2 * edgeCount);
  const runs: Run[] = [];
  for (let at = 0, from = edges.byteOffset + edges.byteLength; at < spans.length; at += 2) {
    const length = spans[at + 1] ?? 0;
    runs.push({ place: spans[at] ?? 0, pixels: new Uint8Array(buffer, from, length) });
    from += length;
  }
  return { top, bottom, runs, edges };
}
