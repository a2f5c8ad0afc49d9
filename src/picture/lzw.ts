import { scratch } from "./scratch.ts";

const PIXEL_BITS = 8;
const RESET = 1 << PIXEL_BITS;
const END = RESET + 1;
const CODES = 4096;
const BLOCK = 255;
/** The reader counts a code for the last string too, though no pixel follows it. No string is here. */
const NOWHERE = END;

interface Stream {
  readonly bytes: Uint8Array;
  /** How many are written. */
  bits: number;
  /** The code of the string last learnt. */
  highest: number;
}

/** The code of each known string, at `its last pixel << 12 | the code of the rest`. */
const codes = new Uint16Array(CODES << PIXEL_BITS);
/** Where each code is in `codes`. Wiping only those places is far cheaper than wiping it all. */
const places = new Int32Array(CODES);
const borrowBytes = scratch();

/** A GIF frame's image data: its pixels under LZW, in blocks. */
export function compress(pixels: Uint8Array): Uint8Array {
  const stream: Stream = { bytes: borrowBytes(2 * pixels.length + 8), bits: 0, highest: END };
  reset(stream);
  for (let at = 0; at < pixels.length; ) at = writeString(stream, pixels, at);
  reset(stream);
  write(stream, END);
  return inBlocks(stream.bytes.subarray(0, Math.ceil(stream.bits / 8)));
}

/** Writes the longest known string that starts at `from`, learns a longer, and says where it ends. */
function writeString(stream: Stream, pixels: Uint8Array, from: number): number {
  let string = pixels[from] ?? 0;
  let at = from + 1;
  let place = NOWHERE;
  for (; at < pixels.length; at++) {
    const next = ((pixels[at] ?? 0) << 12) | string;
    const longer = codes[next];
    if (!longer) {
      place = next;
      break;
    }
    string = longer;
  }
  write(stream, string);
  if (stream.highest === CODES - 1) reset(stream);
  else {
    codes[place] = ++stream.highest;
    places[stream.highest] = place;
  }
  return at;
}

function write(stream: Stream, code: number): void {
  const { bytes, bits, highest } = stream;
  const at = bits >> 3;
  const shifted = (bytes[at] ?? 0) | (code << (bits & 7));
  bytes[at] = shifted;
  bytes[at + 1] = shifted >> 8;
  bytes[at + 2] = shifted >> 16;
  // A code is as wide as the highest one that the reader may know by now.
  stream.bits += 32 - Math.clz32(highest);
}

function reset(stream: Stream): void {
  write(stream, RESET);
  for (; stream.highest > END; stream.highest--) codes[places[stream.highest] ?? 0] = 0;
}

function inBlocks(bytes: Uint8Array): Uint8Array {
  const blocks = new Uint8Array(bytes.length + Math.ceil(bytes.length / BLOCK) + 2);
  blocks[0] = PIXEL_BITS;
  for (let from = 0, to = 1; from < bytes.length; from += BLOCK, to += BLOCK + 1) {
    const block = bytes.subarray(from, from + BLOCK);
    blocks[to] = block.length;
    blocks.set(block, to + 1);
  }
  return blocks;
}
