import { type Frame, framesOf, type Shot } from "./frames.ts";
import { compress } from "./lzw.ts";
import { CLEAR, palette } from "./sprites.ts";

const FULL_PALETTE = [0xf7, CLEAR, 0];
const LOOP = [0x21, 0xff, 11, ...Buffer.from("NETSCAPE2.0"), 3, 1, 0, 0, 0];
const KEEP_WITH_TRANSPARENCY = 0b101;
const TRAILER = 0x3b;

/** A looping GIF. */
export function writeGif(shots: Iterable<Shot>): Uint8Array {
  const parts: Uint8Array[] = [];
  for (const frame of framesOf(shots)) {
    if (parts.length === 0) parts.push(header(frame));
    parts.push(descriptor(frame), compress(frame.pixels));
  }
  return Buffer.concat([...parts, Uint8Array.of(TRAILER)]);
}

function header({ width, height }: Frame): Uint8Array {
  const screen = [...short(width), ...short(height), ...FULL_PALETTE];
  return Uint8Array.of(...Buffer.from("GIF89a"), ...screen, ...palette(), ...LOOP);
}

function descriptor({ left, top, width, height, lasts }: Frame): Uint8Array {
  const control = [0x21, 0xf9, 4, KEEP_WITH_TRANSPARENCY, ...short(lasts / 10), CLEAR, 0];
  return Uint8Array.of(...control, 0x2c, ...[left, top, width, height].flatMap(short), 0);
}

function short(value: number): number[] {
  return [value & 0xff, value >> 8];
}
