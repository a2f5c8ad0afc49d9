// Prints the book of puzzles, as src/puzzle/model/book.json holds it. That file has been published, and a
// date's puzzle must never change: this is the record of how it was made, and no part of the build.
//
//   npx tsx scripts/puzzles.ts [days]
import { composePuzzle, layoutOf } from "../src/puzzle/model/compose.ts";
import { writePuzzle } from "../src/puzzle/model/notation.ts";

const SEED = 20_261_201;
/** Three years, in whole weeks, so that a Monday is still easy when the book starts again. */
const DAYS = 157 * 7;

const days = Number(process.argv[2] ?? DAYS);
if (!Number.isSafeInteger(days) || days < 1) {
  console.error("The number of days must be a whole number, such as 7.");
  process.exit(1);
}

const earlier = new Set<string>();
const lines = Array.from({ length: days }, (_, index) => {
  const puzzle = composePuzzle(SEED, index + 1, earlier);
  earlier.add(layoutOf(puzzle));
  return writePuzzle(puzzle);
});
console.log(JSON.stringify(lines, null, 2));
