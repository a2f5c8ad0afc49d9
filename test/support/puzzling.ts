// Playing a puzzle, by the messages that its player can see.

import { readCustomId } from "../../src/discord/controls.ts";
import { writeMove } from "../../src/game/move.ts";
import { buttonsOf } from "../../src/playground/stand-in/controls.ts";
import { puzzleOn } from "../../src/puzzle/model/book.ts";
import { PUZZLE } from "../../src/puzzle/screens/parts.ts";

export const solutionOn = async (day) => (await puzzleOn(day)).solution.map(writeMove);

export async function openPuzzle(user, values = {}, place = undefined) {
  return (await user.run("downfall puzzle", values, place)).message;
}

/** Picks each move from the board's menu, and confirms its preview. Gives the last board. */
export async function playStops(user, first, moves) {
  let board = first;
  for (const move of moves) {
    const { message: preview } = await user.pick(board, move);
    board = (await user.press(preview, (button) => button.style === 3)).message;
  }
  return board;
}

/** The day whose puzzle a message is about, if it is about one. */
export function dayOn(message) {
  const control = readCustomId(buttonsOf(message)[0]?.custom_id ?? "");
  return control?.name.startsWith("puzzle") ? PUZZLE.read(control)?.day : undefined;
}

export async function solveToday(user, place = undefined) {
  const board = await openPuzzle(user, {}, place);
  return playStops(user, board, await solutionOn(dayOn(board)));
}
