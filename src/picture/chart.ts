/** Rows of bars, in the board's colours and digits. */
import { PLASTICS, rgb, WHITE } from "./art/plastics.ts";
import { type Canvas, stamp } from "./canvas.ts";
import { writePng } from "./png.ts";
import { palette, sprite, widthOf } from "./sprites.ts";

const COLOURS = {
  blue: PLASTICS.front.base,
  white: WHITE,
  yellow: PLASTICS.Y.base,
  red: PLASTICS.R.shade,
  green: PLASTICS.G.base,
  ground: PLASTICS.well.shade,
  axis: PLASTICS.well.light,
};
type Colour = keyof typeof COLOURS;

/** Each bar is a whole, with a part of it at its foot. A row has its own scale. */
interface Row {
  readonly colours: readonly [whole: Colour, part: Colour];
  readonly bars: readonly (readonly [whole: number, part: number])[];
}

// In pixels.
const MARGIN = 12;
const ROW_HEIGHT = 156;
const TALLEST_BAR = 100;
const BAR_WIDTH = 48;
const AXIS_HEIGHT = 3;
const LABELS_HEIGHT = 52;
const DIGIT_WIDTH = 21;
/** From the top of a bar to the middle of its number. */
const NUMBER_RISE = 22;

/** A PNG, with a number under each column. */
export function drawChart(columns: readonly number[], rows: readonly Row[]): Uint8Array {
  const [width, foot] = [widthOf(1), rows.length * ROW_HEIGHT];
  const height = foot + LABELS_HEIGHT;
  const pixels = Buffer.alloc(width * height, indexOf("ground"));
  const canvas: Canvas = { faces: 1, width, height, pixels };
  const middleOf = (column: number): number =>
    Math.round(MARGIN + ((column + 0.5) * (width - 2 * MARGIN)) / columns.length);

  rows.forEach(({ colours: [wholeColour, partColour], bars }, row) => {
    const base = (row + 1) * ROW_HEIGHT;
    const most = Math.max(1, ...bars.map(([whole]) => whole));
    const topOf = (value: number): number => base - Math.ceil((TALLEST_BAR * value) / most);
    fill(canvas, "axis", { left: 0, right: width, top: base, bottom: base + AXIS_HEIGHT });
    bars.forEach(([whole, part], column) => {
      const x = middleOf(column);
      const bar = { left: x - BAR_WIDTH / 2, right: x + BAR_WIDTH / 2, bottom: base };
      fill(canvas, wholeColour, { ...bar, top: topOf(whole) });
      fill(canvas, partColour, { ...bar, top: topOf(part) });
      if (whole > 0) writeNumber(canvas, whole, x, topOf(whole) - NUMBER_RISE);
    });
  });
  fill(canvas, "axis", { left: 0, right: width, top: foot, bottom: height });
  columns.forEach((label, column) => {
    writeNumber(canvas, label, middleOf(column), foot + LABELS_HEIGHT / 2);
  });
  return writePng(canvas);
}

type Box = Readonly<Record<"left" | "right" | "top" | "bottom", number>>;

function fill({ width, pixels }: Canvas, colour: Colour, { left, right, top, bottom }: Box): void {
  const index = indexOf(colour);
  for (let y = top; y < bottom; y++) pixels.fill(index, y * width + left, y * width + right);
}

/** A column has room for three digits, so a longer number is left to the message. */
function writeNumber(canvas: Canvas, value: number, x: number, y: number): void {
  const digits = [...String(value)].map(Number);
  if (digits.length > 3) return;
  digits.forEach((digit, place) => {
    const offset = (place - (digits.length - 1) / 2) * DIGIT_WIDTH;
    stamp(canvas, sprite(`digit:${digit}`, 1), { x: x + offset, y });
  });
}

/** The palette holds each of the art's own tones exactly. */
function indexOf(colour: Colour): number {
  const [entries, wanted] = [palette(), rgb(COLOURS[colour])];
  for (let at = 0; at < entries.length; at += 3) {
    if (wanted.every((level, channel) => entries[at + channel] === level)) return at / 3;
  }
  throw new Error(`The palette has no ${colour}.`);
}
