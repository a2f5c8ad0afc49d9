import { readFileSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import type { Colour } from "../game/face.ts";
import type { Seat } from "../game/frame.ts";
import type { Size } from "./layout.ts";

export type Finish = "free" | "locked" | "penalty";

export type SpriteName =
  | `${"frame" | "draft" | "gates"}:${Seat}`
  | `wheel:${Size}:${Finish}`
  | `pocket:${Size}:${number}`
  | `knob:${Seat}:${number}`
  | `counter:${Colour}:${number}`
  | `${"bead" | "ghost"}:${Colour}`
  | `${"arrowhead" | "digit"}:${number}`
  | `gauge:${"clockwise" | "anticlockwise"}`
  | "socket"
  | "halo"
  | "padlock"
  | "warning"
  | "cross"
  | "danger"
  | "alarm"
  | "eye"
  | "crown";

/** Pixels to a unit. One face is 600 wide, twice what a phone shows; two share 720. */
export const SCALES = { 1: 5 / 6, 2: 1 / 2 } as const;
export type Faces = keyof typeof SCALES;

/** The palette index of no colour at all. */
export const CLEAR = 0;
/** A pixel covers what is under it by one to four quarters. */
export const OPAQUE = 4;

export interface Sprite {
  /** Four numbers for each run of pixels: x, y, length and cover. */
  readonly runs: Int16Array;
  /** The runs' palette indices, end to end. */
  readonly pixels: Uint8Array;
}

/** The file is a 32-bit length, this as JSON, then the parts, each deflated on its own. */
export type Contents = Record<string, readonly [start: number, packed: number, unpacked: number]>;

let sheet: { readonly contents: Contents; readonly parts: Buffer } | undefined;
const unpacked = new Map<string, Buffer>();
const sprites = new Map<string, Sprite>();

function openSheet(): NonNullable<typeof sheet> {
  const file = readFileSync(new URL("./sprites.bin", import.meta.url));
  const end = 4 + file.readUInt32LE(0);
  return { contents: JSON.parse(file.toString("latin1", 4, end)), parts: file.subarray(end) };
}

/** A picture needs few of the parts, and a cold start should pay for those alone. */
function part(name: string): Buffer {
  const known = unpacked.get(name);
  if (known) return known;
  sheet ??= openSheet();
  const entry = sheet.contents[name];
  if (!entry) throw new Error(`sprites.bin has no ${name}: run "npm run build"`);
  const [start, packed, size] = entry;
  const bytes = inflateRawSync(sheet.parts.subarray(start, start + packed), {
    chunkSize: size + 64,
  });
  unpacked.set(name, bytes);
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

/** The index that shows when one lies on another, at `(cover − 1) << 16 | over << 8 | under`. */
export function blends(): Uint8Array {
  return part("blends");
}

/** Its part is a 32-bit count of runs, the runs, then the pixels. */
export function sprite(name: SpriteName, faces: Faces): Sprite {
  const key = `${name}@${faces}`;
  const known = sprites.get(key);
  if (known) return known;
  const bytes = part(key);
  const runs = new Int16Array(bytes.buffer, bytes.byteOffset + 4, 4 * bytes.readUInt32LE(0));
  const start = runs.byteOffset + runs.byteLength;
  const pixels = new Uint8Array(bytes.buffer, start, bytes.length - 4 - runs.byteLength);
  sprites.set(key, { runs, pixels });
  return { runs, pixels };
}
