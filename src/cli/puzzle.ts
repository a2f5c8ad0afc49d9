import { COLOURS, pocketNotch } from "../game/face.ts";
import { OPENINGS, type Opening, WHEELS, type Wheel } from "../game/frame.ts";
import { writeMove } from "../game/move.ts";
import { writeFace } from "../game/record.ts";
import { dayAt } from "../player/model/puzzles.ts";
import { puzzleOn } from "../puzzle/model/book.ts";
import { dateOf, readDate } from "../puzzle/model/calendar.ts";
import { PUZZLE_RULES, type Puzzle } from "../puzzle/model/puzzle.ts";
import { FIRST_DATE } from "../system/limits.ts";
import { isRefused } from "../system/refusal.ts";
import { jsonLine } from "./json.ts";

interface Options {
  readonly date?: string;
  readonly json?: boolean;
  readonly solution?: boolean;
}

const FAULTS = {
  "not-a-date": "is not a date. Write the year, month and day, such as 2027-01-31.",
  "before-first-puzzle": `has no puzzle. The first is on ${FIRST_DATE}.`,
} as const;

export async function printPuzzle(options: Options): Promise<void> {
  const { date = dateOf(dayAt(Date.now())), json, solution } = options;
  const day = readDate(date);
  if (isRefused(day)) throw new Error(`${JSON.stringify(date)} ${FAULTS[day.code]}`);
  const puzzle = await puzzleOn(day);
  console.log(json ? asJson(day, puzzle) : asText(day, puzzle, solution));
}

function asJson(day: number, { face, rotation, solution }: Puzzle): string {
  return jsonLine({
    date: dateOf(day),
    rules: PUZZLE_RULES,
    offsets: WHEELS.map((wheel) => face.offsets[wheel]),
    rotation: WHEELS.map((wheel) => rotation[wheel]),
    face: writeFace(face),
    par: solution.length,
    solution: solution.map(writeMove),
  });
}

function asText(day: number, { face, rotation, solution }: Puzzle, withSolution = false): string {
  const { chutes, wheels, tray } = writeFace(face);
  const pockets = (wheel: Wheel): string =>
    (wheels[wheel - 1] ?? [])
      .map(
        (counter, pocket) => `${counter ?? "--"} at ${pocketNotch(face, rotation, wheel, pocket)}`,
      )
      .join(", ");
  return [
    `Puzzle ${day}, ${dateOf(day)}: par ${solution.length}`,
    "Bring the counters home in order, and never turn one wheel twice running.",
    `  chutes   ${chutes.flat().join(" ") || "empty"}`,
    ...WHEELS.map((wheel) => `  wheel ${wheel}  ${pockets(wheel)}`),
    `  tray     ${tray.join(" ")}`,
    "Notches count clockwise from the top. The openings:",
    ...OPENINGS.map(({ from, to }) => `  ${placeOf(from)} → ${placeOf(to)}`),
    withSolution ? `Solution: ${solution.map(writeMove).join(" ")}` : "Add --solution to see how.",
  ].join("\n");
}

function placeOf(end: Opening["from" | "to"]): string {
  if (end.kind === "wheel") return `wheel ${end.wheel} at ${end.notch}`;
  return end.kind === "tray" ? "tray" : `${COLOURS.front[end.chute]} chute`;
}
