/** What a puzzle's private screens and its public ones share. */

import { control, numberField } from "../../discord/controls.ts";
import { details } from "../../discord/markup.ts";
import { turnControls } from "../../match/screens/controls.ts";
import type { Score } from "../../player/model/puzzles.ts";
import type { Words } from "../../words/en.ts";
import type { Puzzle } from "../model/puzzle.ts";

/** Each names its day, so that a board stays on its puzzle over midnight. */
const shown = { day: numberField, version: numberField };

export const PUZZLE = control("puzzle", shown);
export const PUZZLE_BOARD = control("puzzle-board", shown);
export const PUZZLE_TURN = turnControls("puzzle-", shown);
export const UNDO = control("puzzle-undo", shown);
export const RESTART = control("puzzle-restart", shown);
export const SOLUTION = control("puzzle-solution", shown);
export const GIVE_UP = control("puzzle-give-up", shown);
export const SHARE_SCORE = control("puzzle-share", shown);

/** The words for a game's screens, less those that speak of a game to lose. */
export function withoutOpponent(words: Words): Words {
  const { frame, picture, preview } = words.puzzle.instead;
  return {
    ...words,
    frame: { ...words.frame, ...frame },
    picture: { ...words.picture, ...picture },
    preview: { ...words.preview, ...preview },
  };
}

export function scoreLine(words: Words, puzzle: Puzzle, score: Score, streak: number): string {
  const say = words.puzzle;
  const par = puzzle.solution.length;
  return details(
    say.score({ used: score.turns, par, over: score.turns - par }),
    say.tries({ tries: score.tries }),
    streak > 0 && say.streak({ days: streak }),
  );
}
