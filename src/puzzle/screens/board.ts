/** A puzzle's private screens. They are made of a game's, and work as those do. */

import { button, buttons } from "../../discord/components.ts";
import { details, lines, timestamp } from "../../discord/markup.ts";
import type { Message, Row } from "../../discord/message.ts";
import type { Wheel } from "../../game/frame.ts";
import type { Move } from "../../game/move.ts";
import type { SeenTurn, View } from "../../game/view.ts";
import { wheelButtons } from "../../match/screens/board.ts";
import { dangerNames, fallPhrases, sentences } from "../../match/screens/phrases.ts";
import { facePicture } from "../../match/screens/pictures.ts";
import { type Picker, previewScreen, stopsMenu, wheelScreen } from "../../match/screens/stops.ts";
import type { Attempt } from "../../player/model/puzzles.ts";
import type { Reader } from "../../player/request.ts";
import { disorderIn } from "../../strategy/danger.ts";
import { isOver, LONGEST_TRY, viewAt } from "../model/attempt.ts";
import { dateOf, dawnOf, dayAt } from "../model/calendar.ts";
import { attemptOn, counts, isYesterdayDue, streakOf } from "../model/progress.ts";
import { afterTurns, isSolved, type Puzzle } from "../model/puzzle.ts";
import { puzzleId, scoreLine, withoutOpponent } from "./parts.ts";

/** A reader at a day's puzzle. */
export interface Sitting extends Reader {
  readonly today: number;
  readonly puzzle: Puzzle;
  readonly attempt: Attempt;
  readonly view: View;
}

export function sittingAt({ words, player, now }: Reader, day: number, puzzle: Puzzle): Sitting {
  const attempt = attemptOn(player.puzzles, day);
  const view = viewAt(puzzle, attempt);
  return { words: withoutOpponent(words), player, now, today: dayAt(now), puzzle, attempt, view };
}

export function puzzleBoard(
  sitting: Sitting,
  { note, animated }: { note?: string; animated?: boolean } = {},
): Message {
  const { words, player, today, puzzle, attempt, view } = sitting;
  const say = words.puzzle;
  const { standing } = attempt;
  const last = view.turns.at(-1);
  const score =
    standing.kind === "scored" &&
    scoreLine(words, puzzle, standing, streakOf(player.puzzles, today));
  const wheelId = (wheel: Wheel): string => puzzleId("puzzle-wheel", attempt, String(wheel));
  const turnRows = isOver(view)
    ? []
    : [...stopsMenu(words, pickerAt(sitting)), ...wheelButtons(words, view, wheelId)];
  return {
    content: lines(
      note && `> ${note}`,
      heading(sitting),
      last ? account(sitting, last) : say.task,
      last && outcome(sitting, last),
      score && say.yourScore(score),
      counts(attempt, today) && `-# ${say.stakes}`,
      `-# ${calendarLine(sitting)}`,
    ),
    rows: [...turnRows, ...tryButtons(sitting), ...dayButtons(sitting)],
    files: [facePicture(words, view, animated && player.settings.animation ? 1 : 0)],
  };
}

export function puzzleWheel(sitting: Sitting, { wheel }: Move): Message {
  return headed(sitting, wheelScreen(sitting.words, pickerAt(sitting), wheel));
}

export function puzzlePreview(sitting: Sitting, move: Move): Message {
  return headed(sitting, previewScreen(sitting.words, pickerAt(sitting), move));
}

export function solutionScreen(sitting: Sitting): Message {
  const { words, player, puzzle, attempt } = sitting;
  const solved = afterTurns(puzzle, puzzle.solution);
  const turns = solved.turns.map((turn, index) => {
    const how = sentences([words.frame.turn(turn.move.wheel, turn.notches)]);
    return `${index + 1}. ${how} ${sentences(fallPhrases(words, turn.falls, "drop"))}`.trimEnd();
  });
  const picture = player.settings.animation
    ? facePicture(words, solved, solved.turns.length)
    : facePicture(words, afterTurns(puzzle, []));
  return {
    content: lines(details(words.puzzle.title(attempt.day), words.puzzle.solution), ...turns),
    rows: buttons(button(puzzleId("puzzle-board", attempt), words.preview.back)),
    files: [picture],
  };
}

/** With no opponent to turn wheel 5, nobody is exposed, and there is nothing to warn of. */
function pickerAt({ view, attempt }: Sitting): Picker {
  const link: Picker["link"] = (to, detail) =>
    puzzleId(to === "back" ? "puzzle-board" : `puzzle-${to}`, attempt, detail);
  return { view, link, alone: true, warnings: false };
}

function headed(sitting: Sitting, screen: Message): Message {
  return { ...screen, content: lines(heading(sitting), screen.content) };
}

function heading({ words, today, puzzle, attempt, view }: Sitting): string {
  const say = words.puzzle;
  const { day, tries, standing } = attempt;
  const isForScore = standing.kind === "scored" ? standing.tries === tries : counts(attempt, today);
  return details(
    say.title(day),
    day !== today && dateOf(day),
    say.used(view.turns.length, puzzle.solution.length),
    isForScore ? say.try(tries) : say.practice,
  );
}

function account({ words }: Sitting, { move, notches, falls }: SeenTurn): string {
  const { board, frame } = words;
  const fell = sentences(fallPhrases(words, falls, "dropped")) || board.nothingFell;
  return `${board.youTurned(frame.turn(move.wheel, notches))} ${fell}`;
}

function outcome({ words, puzzle, view }: Sitting, last: SeenTurn): string {
  const say = words.puzzle;
  if (isSolved(view)) return say.home(view.turns.length, puzzle.solution.length);
  const disorder = disorderIn(view.face);
  if (disorder) return say.tooEarly(...dangerNames(words, disorder));
  return isOver(view) ? say.tooLong(LONGEST_TRY) : say.locked(last.move.wheel);
}

function calendarLine({ words, player, today, attempt }: Sitting): string {
  const say = words.puzzle;
  const midnight = [timestamp(dawnOf(today + 1), "t"), timestamp(dawnOf(today + 1))] as const;
  if (attempt.day < today && counts(attempt, today)) return say.countsUntil(...midnight);
  const next = say.next(...midnight);
  return isYesterdayDue(player.puzzles, today) ? `${say.yesterdayDue} ${next}` : next;
}

function tryButtons({ words, today, attempt }: Sitting): Row[] {
  const say = words.puzzle.buttons;
  const disabled = attempt.moves.length === 0;
  const style = counts(attempt, today) ? "red" : "grey";
  return buttons(
    button(puzzleId("puzzle-undo", attempt), say.undo, { disabled }),
    button(puzzleId("puzzle-restart", attempt), say.restart, { disabled }),
    button(puzzleId("puzzle-solution", attempt), say.solution, { style }),
  );
}

function dayButtons({ words, player, today, attempt }: Sitting): Row[] {
  const say = words.puzzle.buttons;
  const linkTo = (day: number): string => puzzleId("puzzle-board", { day, version: 0 });
  return buttons(
    attempt.standing.kind === "scored" &&
      button(puzzleId("puzzle-share", attempt), say.share, { style: "blue" }),
    attempt.day !== today - 1 &&
      isYesterdayDue(player.puzzles, today) &&
      button(linkTo(today - 1), say.yesterday),
    attempt.day !== today && button(linkTo(today), say.today),
  );
}
