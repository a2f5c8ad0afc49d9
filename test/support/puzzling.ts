// Playing a puzzle, by the messages that its player can see.
import { writeMove } from "../../src/game/move.ts";
import { puzzleOn } from "../../src/puzzle/book.ts";
import { dayAt } from "../../src/puzzle/calendar.ts";

export const todayIn = (world) => dayAt(world.clock.now());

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

export async function solveToday(world, user, place = undefined) {
  return playStops(user, await openPuzzle(user, {}, place), await solutionOn(todayIn(world)));
}
