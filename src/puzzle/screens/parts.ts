/** What a puzzle's private screens and its public ones share. */

import { type Control, type ControlName, customId } from "../../discord/controls.ts";
import { details } from "../../discord/markup.ts";
import type { Attempt, Score } from "../../player/model/puzzles.ts";
import type { Words } from "../../words/en.ts";
import type { Puzzle } from "../model/puzzle.ts";

type Shown = Pick<Attempt, "day" | "version">;

/** `puzzle-play:::91 4 2+7`. It names its day, so a board stays on its puzzle over midnight. */
export function puzzleId(name: ControlName, { day, version }: Shown, more = ""): string {
  return customId(name, undefined, `${day} ${version} ${more}`.trimEnd());
}

export function readPuzzleId({ detail }: Control): (Shown & { more: string }) | undefined {
  const [, day, version, more = ""] = /^(\d{1,9}) (\d{1,9})(?: (.+))?$/.exec(detail) ?? [];
  return day ? { day: Number(day), version: Number(version), more } : undefined;
}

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
  return details(
    say.score(score.turns, puzzle.solution.length),
    say.tries(score.tries),
    streak > 0 && say.streak(streak),
  );
}
