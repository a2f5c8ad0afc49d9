import { once } from "../../system/once.ts";
import { readPuzzle } from "./notation.ts";
import type { Puzzle } from "./puzzle.ts";

export const loadBook = once(() => import("./book.json", { with: { type: "json" } }));

/** The book is a chunk of its own in a bundle, so a game's turn never loads it. */
export async function puzzleOn(day: number): Promise<Puzzle> {
  const { default: book } = await loadBook();
  const line = book[(day - 1) % book.length];
  if (line === undefined) throw new Error(`There is no puzzle for day ${day}.`);
  return readPuzzle(line);
}
