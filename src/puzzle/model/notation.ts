/**
 * A puzzle on one line: `7151l 3k0e9 //./4../../.5e./...../1ab2c3d 2+7 4-3 5+20`. First come the
 * offsets and the rotation, in base 24. Then the two chutes, the five wheels and the tray, where
 * 1 to 5 are the red counters, a to e the yellow, and a dot is an empty pocket. Then the solution.
 */
import type { Counter } from "../../game/face.ts";
import { NOTCHES, type PerWheel, perWheel, WHEELS } from "../../game/frame.ts";
import { type Move, readMove, writeMove } from "../../game/move.ts";
import type { Puzzle } from "./puzzle.ts";

const SIGNS = { R: "12345", Y: "abcde" } as const;

export function writePuzzle({ face, rotation, solution }: Puzzle): string {
  const digits = (notches: PerWheel<number>): string =>
    WHEELS.map((wheel) => notches[wheel].toString(NOTCHES)).join("");
  const rows = [...face.chutes, ...WHEELS.map((wheel) => face.wheels[wheel]), face.tray];
  const counters = rows.map((row) => row.map(signOf).join("")).join("/");
  return [digits(face.offsets), digits(rotation), counters, ...solution.map(writeMove)].join(" ");
}

export function readPuzzle(line: string): Puzzle {
  const [offsets = "", rotation = "", counters = "", ...moves] = line.split(" ");
  const notches = (digits: string): PerWheel<number> =>
    perWheel((wheel) => Number.parseInt(digits.charAt(wheel - 1), NOTCHES));
  const rows = counters.split("/").map((row) => [...row].map(counterOf));
  const queue = (row: number): Counter[] => rows[row]?.filter((counter) => counter !== null) ?? [];
  return {
    face: {
      offsets: notches(offsets),
      chutes: [queue(0), queue(1)],
      wheels: perWheel((wheel) => rows[wheel + 1] ?? []),
      tray: queue(7),
    },
    rotation: notches(rotation),
    solution: readMoves(moves),
  };
}

/** Of moves that we wrote ourselves. */
export function readMoves(texts: readonly string[]): Move[] {
  return texts.map(readMove).flatMap((reading) => (reading.kind === "move" ? reading.move : []));
}

function signOf(counter: Counter | null): string {
  return counter ? SIGNS[counter.colour === "R" ? "R" : "Y"].charAt(counter.number - 1) : ".";
}

function counterOf(sign: string): Counter | null {
  const colour = SIGNS.R.includes(sign) ? "R" : "Y";
  return sign === "." ? null : { colour, number: SIGNS[colour].indexOf(sign) + 1 };
}
