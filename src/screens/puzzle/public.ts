/** What others see of a puzzle. None of it tells of a move, which could give the solution away. */
import { button, buttons } from "../../discord/components.ts";
import { details, lines } from "../../discord/markup.ts";
import type { Message, Row } from "../../discord/message.ts";
import type { Score } from "../../puzzle/attempt.ts";
import { type Progress, streakOf } from "../../puzzle/progress.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { bold } from "../names.ts";
import type { Words } from "../words/en.ts";
import { puzzleId, scoreLine } from "./parts.ts";

export function sharedScore(
  words: Words,
  day: number,
  puzzle: Puzzle,
  { name, score, streak }: { name: string; score: Score; streak: number },
): Message {
  const say = words.puzzle;
  return {
    content: lines(
      details(say.title(day), say.shared(bold(name))),
      scoreLine(words, puzzle, score, streak),
    ),
    rows: playButton(words, day),
  };
}

export function puzzleStats(words: Words, progress: Progress, today: number): string | false {
  const { solved, madePar, bestStreak } = progress;
  return solved > 0 && words.puzzle.stats(streakOf(progress, today), bestStreak, madePar, solved);
}

function playButton(words: Words, day: number): Row[] {
  const id = puzzleId("puzzle", { day, version: 0 });
  return buttons(button(id, words.puzzle.buttons.play, { style: "green" }));
}
