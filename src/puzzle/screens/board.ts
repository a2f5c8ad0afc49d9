/** A puzzle's private screens. They are made of a game's, and work as those do. */

import { button, buttons } from "../../discord/components.ts";
import { details, lines, timestamp } from "../../discord/markup.ts";
import type { Message, Row } from "../../discord/message.ts";
import { question } from "../../discord/question.ts";
import type { SeenTurn } from "../../game/view.ts";
import { turnLinks } from "../../match/screens/controls.ts";
import { dangerNames, fallPhrases, sentences } from "../../match/screens/phrases.ts";
import { facePicture } from "../../match/screens/pictures.ts";
import { type Picker, turnRows } from "../../match/screens/stops.ts";
import type { Reader } from "../../player/request.ts";
import { disorderIn } from "../../strategy/danger.ts";
import { turnOf } from "../../words/arguments.ts";
import type { Words } from "../../words/en.ts";
import type { PuzzleFacts } from "../actions.ts";
import { isOver, LONGEST_TRY } from "../model/attempt.ts";
import { dateOf, dawnOf } from "../model/calendar.ts";
import { counts, isYesterdayDue, streakOf } from "../model/progress.ts";
import { afterTurns, isSolved } from "../model/puzzle.ts";
import {
  GIVE_UP,
  PUZZLE_BOARD,
  PUZZLE_TURN,
  RESTART,
  SHARE_SCORE,
  SOLUTION,
  scoreLine,
  UNDO,
  withoutOpponent,
} from "./parts.ts";

export function puzzleBoard(
  facts: PuzzleFacts,
  reader: Reader,
  { note, animated }: { note?: string; animated?: boolean } = {},
): Message {
  const { progress, today, puzzle, attempt, view } = facts;
  const picker = puzzlePicker(facts, reader);
  const { words } = picker;
  const say = words.puzzle;
  const { standing } = attempt;
  const last = view.turns.at(-1);
  const score =
    standing.kind === "scored" && scoreLine(words, puzzle, standing, streakOf(progress, today));
  return {
    content: lines(
      note && `> ${note}`,
      picker.heading,
      last ? account(words, last) : say.task,
      last && outcome(words, facts, last),
      score && say.yourScore({ score }),
      counts(attempt, today) && `-# ${say.stakes}`,
      `-# ${calendarLine(words, facts)}`,
    ),
    rows: [
      ...(isOver(view) ? [] : turnRows(picker)),
      ...tryButtons(words, facts),
      ...dayButtons(words, facts),
    ],
    files: [facePicture(words, view, animated && reader.player.settings.animation ? 1 : 0)],
  };
}

/** With no opponent to turn wheel 5, nobody is exposed, and there is nothing to warn of. */
export function puzzlePicker(facts: PuzzleFacts, reader: Reader): Picker {
  const { view, attempt } = facts;
  const words = withoutOpponent(reader.words);
  const links = turnLinks(PUZZLE_TURN, attempt, PUZZLE_BOARD.id(attempt));
  return {
    words,
    view,
    links,
    heading: heading(words, facts),
    alone: true,
    warnings: false,
    playsAtOnce: !reader.player.settings.preview,
  };
}

export function solutionQuestion({ puzzle: say }: Words, { attempt }: PuzzleFacts): Message {
  return question(say.askSolution({ day: attempt.day }), {
    yes: { id: GIVE_UP.id(attempt), label: say.buttons.solution },
    no: { id: PUZZLE_BOARD.id(attempt), label: say.buttons.keepTrying },
  });
}

export function solutionScreen({ puzzle, attempt }: PuzzleFacts, reader: Reader): Message {
  const words = withoutOpponent(reader.words);
  const solved = afterTurns(puzzle, puzzle.solution);
  const turns = solved.turns.map((turn, index) => {
    const how = words.puzzle.solutionTurn(turnOf(turn.move.wheel, turn.notches));
    return `${index + 1}. ${sentences([how, ...fallPhrases(words, turn.falls, "drop")])}`;
  });
  const picture = reader.player.settings.animation
    ? facePicture(words, solved, solved.turns.length)
    : facePicture(words, afterTurns(puzzle, []));
  return {
    content: lines(
      details(words.puzzle.title({ day: attempt.day }), words.puzzle.solution),
      ...turns,
    ),
    rows: buttons(button(PUZZLE_BOARD.id(attempt), words.preview.back)),
    files: [picture],
  };
}

function heading(words: Words, { today, puzzle, attempt, view }: PuzzleFacts): string {
  const say = words.puzzle;
  const { day, tries, standing } = attempt;
  const isForScore = standing.kind === "scored" ? standing.tries === tries : counts(attempt, today);
  return details(
    say.title({ day }),
    day !== today && dateOf(day),
    say.used({ used: view.turns.length, par: puzzle.solution.length }),
    isForScore ? say.try({ tries }) : say.practice,
  );
}

function account(words: Words, { move, notches, falls }: SeenTurn): string {
  const { board } = words;
  const fell = sentences(fallPhrases(words, falls, "dropped")) || board.nothingFell;
  return `${board.youTurned(turnOf(move.wheel, notches))} ${fell}`;
}

function outcome(words: Words, { puzzle, view }: PuzzleFacts, last: SeenTurn): string {
  const say = words.puzzle;
  const used = view.turns.length;
  if (isSolved(view)) return say.home({ used, over: used - puzzle.solution.length });
  const disorder = disorderIn(view.face);
  if (disorder) return say.tooEarly(dangerNames(words, disorder));
  return isOver(view) ? say.tooLong({ most: LONGEST_TRY }) : say.locked({ wheel: last.move.wheel });
}

function calendarLine(words: Words, { progress, today, attempt }: PuzzleFacts): string {
  const say = words.puzzle;
  const midnight = { time: timestamp(dawnOf(today + 1), "t"), when: timestamp(dawnOf(today + 1)) };
  if (attempt.day < today && counts(attempt, today)) return say.countsUntil(midnight);
  const next = say.next(midnight);
  return isYesterdayDue(progress, today) ? `${say.yesterdayDue} ${next}` : next;
}

function tryButtons(words: Words, { attempt }: PuzzleFacts): Row[] {
  const say = words.puzzle.buttons;
  const disabled = attempt.moves.length === 0;
  return buttons(
    button(UNDO.id(attempt), say.undo, { disabled }),
    button(RESTART.id(attempt), say.restart, { disabled }),
    button(SOLUTION.id(attempt), say.solution),
  );
}

function dayButtons(words: Words, { progress, today, attempt }: PuzzleFacts): Row[] {
  const say = words.puzzle.buttons;
  const linkTo = (day: number): string => PUZZLE_BOARD.id({ day, version: 0 });
  return buttons(
    attempt.standing.kind === "scored" &&
      button(SHARE_SCORE.id(attempt), say.share, { style: "blue" }),
    attempt.day !== today - 1 &&
      isYesterdayDue(progress, today) &&
      button(linkTo(today - 1), say.yesterday),
    attempt.day !== today && button(linkTo(today), say.today),
  );
}
