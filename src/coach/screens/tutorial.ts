/** A lesson's screens. They look and work like a real board's, so that the skill carries over. */

import { button, buttons } from "../../discord/components.ts";
import { lines } from "../../discord/markup.ts";
import type { File, Message } from "../../discord/message.ts";
import type { Game } from "../../game/game.ts";
import { viewOf } from "../../game/view.ts";
import { FIRST_GAME, turnLinks } from "../../match/screens/controls.ts";
import { fallPhrases, sentences } from "../../match/screens/phrases.ts";
import { bothFaces, facePicture } from "../../match/screens/pictures.ts";
import { type Picker, stopsMenu } from "../../match/screens/stops.ts";
import { dangerIn } from "../../match/screens/warnings.ts";
import type { Reader } from "../../player/request.ts";
import { turnOf } from "../../words/arguments.ts";
import type { Words } from "../../words/en.ts";
import { LESSONS, type Lesson, type LessonTry, solutionOf, startOf } from "../model/lessons.ts";
import { LESSON, LESSON_SOLVED, LESSON_TURN } from "./controls.ts";

/** The position to solve. After a miss, it comes with a hint in place of the introduction. */
export function lessonScreen(reader: Reader, lesson: Lesson, missed?: LessonTry): Message {
  const { words } = reader;
  const say = words.tutorial;
  const game = startOf(lesson);
  const opening = missed?.hint
    ? `> ${account(words, missed)}\n💡 ${hintOf(words, lesson, missed.hint)} ${say.again}`
    : say.lessons[lesson.name].intro;
  const previous = LESSONS[LESSONS.indexOf(lesson) - 1];
  const back = previous ? buttons(button(LESSON_SOLVED.id({ lesson: previous }), say.back)) : [];
  return {
    content: lines(heading(words, lesson), opening, task(words, lesson)),
    rows: [...stopsMenu(lessonPicker(reader, lesson)), ...back],
    files: [picture(reader, lesson, game, false)],
  };
}

/** The first lesson, for a learner who might think of typing its move. */
export function openingScreen(reader: Reader, wouldTypedMovePlay: boolean): Message {
  const screen = lessonScreen(reader, LESSONS[0]);
  const warning = wouldTypedMovePlay && reader.words.tutorial.typedMove;
  return { ...screen, content: lines(screen.content, warning) };
}

export function lessonPicker({ words, player }: Reader, lesson: Lesson): Picker {
  return {
    words,
    view: viewOf(startOf(lesson), "front"),
    links: turnLinks(LESSON_TURN, { lesson }, linkTo(lesson)),
    heading: lines(heading(words, lesson), task(words, lesson)),
    footnote: words.tutorial.confirm,
    playsAtOnce: !player.settings.preview,
  };
}

/** What a lesson teaches, and the way on. Without `solved`, the learner has come back to read it. */
export function doneScreen(reader: Reader, lesson: Lesson, solved?: LessonTry): Message {
  const { words, player } = reader;
  const say = words.tutorial;
  const { game, turn } = solved ?? solutionOf(lesson);
  const unseen = sentences(fallPhrases(words, turn.falls.back, "dropped"));
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  const ways = next
    ? [button(linkTo(next), say.next, { style: "blue" })]
    : [
        button(FIRST_GAME.id({}), say.firstGame, { style: "blue" }),
        button(linkTo(LESSONS[0]), say.restart),
      ];
  return {
    content: lines(
      heading(words, lesson),
      solved ? `✅ ${account(words, solved)}` : task(words, lesson),
      lesson.showsBoth && unseen !== "" && say.otherFace({ falls: unseen }),
      say.lessons[lesson.name].done,
    ),
    rows: [
      // It lies where "Play it" was, so that a double tap does not skip the explanation.
      ...buttons(button(LESSON_SOLVED.id({ lesson }), say.solved, { disabled: true })),
      ...buttons(button(linkTo(lesson), say.back), ...ways),
    ],
    files: [picture(reader, lesson, game, !!solved && player.settings.animation)],
  };
}

function hintOf(
  { tutorial }: Words,
  { wheel }: Lesson,
  hint: keyof Words["tutorial"]["hints"],
): string {
  return hint === "otherWheel" ? tutorial.hints.otherWheel({ wheel }) : tutorial.hints[hint];
}

function linkTo(lesson: Lesson): string {
  return LESSON.id({ lesson });
}

function heading({ tutorial }: Words, lesson: Lesson): string {
  const { title } = tutorial.lessons[lesson.name];
  return tutorial.heading({ step: LESSONS.indexOf(lesson) + 1, steps: LESSONS.length, title });
}

function task({ tutorial }: Words, { name }: Lesson): string {
  return `🎯 **${tutorial.lessons[name].task}**`;
}

function account(words: Words, { turn }: LessonTry): string {
  const { board } = words;
  const falls = sentences(fallPhrases(words, turn.falls.front, "dropped"));
  const how = turnOf(turn.move.wheel, turn.notches);
  return `${board.youTurned(how)} ${falls || board.nothingFell}`;
}

function picture({ words }: Reader, lesson: Lesson, game: Game, animated: boolean): File {
  const view = viewOf(game, "front");
  if (!lesson.showsBoth) return facePicture(words, view, animated ? 1 : 0, dangerIn({ view }));
  const lastTurn = { ...game, turns: game.turns.slice(-1) };
  return bothFaces(words, lastTurn, words.tutorial.faces, animated ? "film" : "still");
}
