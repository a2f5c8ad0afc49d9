/** What others see of a puzzle. None of it tells of a move, which could give the solution away. */
import { button, buttons } from "../../discord/components.ts";
import { details, lines } from "../../discord/markup.ts";
import type { Message, Row } from "../../discord/message.ts";
import { facePicture } from "../../match/screens/pictures.ts";
import type { Score } from "../../player/model/puzzles.ts";
import type { Words } from "../../words/en.ts";
import type { Solvers } from "../model/post.ts";
import { type Puzzle, startOf } from "../model/puzzle.ts";
import { PUZZLE, scoreLine, withoutOpponent } from "./parts.ts";

export function sharedScore(
  words: Words,
  day: number,
  puzzle: Puzzle,
  score: Score,
  streak: number,
): Message {
  return {
    content: lines(words.puzzle.title({ day }), scoreLine(words, puzzle, score, streak)),
    rows: playButton(words, day),
  };
}

export function dailyPost(words: Words, day: number, puzzle: Puzzle, yesterday: Solvers): Message {
  const say = words.puzzle;
  return {
    content: lines(
      details(say.title({ day }), say.par({ par: puzzle.solution.length })),
      say.task,
      day > 1 &&
        `-# ${say.yesterdayHere({ solved: yesterday.solved, madePar: yesterday.madePar })}`,
    ),
    rows: playButton(words, day),
    files: [facePicture(withoutOpponent(words), startOf(puzzle))],
  };
}

export function playId(day: number): string {
  return PUZZLE.id({ day, version: 0 });
}

function playButton(words: Words, day: number): Row[] {
  return buttons(button(playId(day), words.puzzle.buttons.play, { style: "green" }));
}
