import { crc32, deflateSync } from "node:zlib";
import type { Canvas } from "./canvas.ts";
import { scratch } from "./scratch.ts";
import { palette } from "./sprites.ts";

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const EIGHT_BIT_PALETTE = [8, 3, 0, 0, 0];
/** Deflating is most of a still's time. Each higher level adds a tenth or more, and saves 3%. */
const LEVEL = 1;

const borrowRows = scratch();

export function writePng({ width, height, pixels }: Canvas): Uint8Array {
  // Each row starts with its filter. That stays 0, none: indices do not subtract well.
  const rows = borrowRows((width + 1) * height);
  for (let y = 0; y < height; y++) {
    rows.set(pixels.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  }
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", Uint8Array.of(...word(width), ...word(height), ...EIGHT_BIT_PALETTE)),
    chunk("PLTE", palette()),
    chunk("tRNS", Uint8Array.of(0)),
    chunk("IDAT", deflateSync(rows, { level: LEVEL })),
    chunk("IEND", new Uint8Array()),
  ]);
}

function chunk(type: string, data: Uint8Array): Uint8Array {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

function word(value: number): Uint8Array {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}
