/** Nothing is stored: each control names its lesson, and a lesson's position never changes. */

import { inPlace, privately } from "../../discord/answer.ts";
import { withLink } from "../../discord/message.ts";
import { isPlayingOneGame } from "../../match/actions/moves.ts";
import { pickingHandlers } from "../../match/commands/picking.ts";
import { command, type Handler, on } from "../../player/handlers.ts";
import { isRefused } from "../../system/refusal.ts";
import { languageOfPlayer } from "../../words/languages.ts";
import { attempt } from "../model/lessons.ts";
import { LESSON, LESSON_SOLVED, LESSON_TURN } from "../screens/controls.ts";
import { doneScreen, lessonPicker, lessonScreen, openingScreen } from "../screens/tutorial.ts";

export const tutorial = command({
  name: "downfall tutorial",
  options: {},
  async run(request) {
    const { words, player, person, links } = request;
    const address = links?.at(`/learn?lang=${languageOfPlayer(player, person.locale)}`);
    const screen = openingScreen(request, await isPlayingOneGame(request));
    return privately(withLink(screen, words.links.learn, address));
  },
});

export const tutorialHandlers: Handler[] = [
  tutorial,
  on(LESSON, (request, { lesson }) => inPlace(lessonScreen(request, lesson))),
  on(LESSON_SOLVED, (request, { lesson }) => inPlace(doneScreen(request, lesson))),

  ...pickingHandlers(LESSON_TURN, {
    open: (request, { lesson }) => ({ kind: "open", picker: lessonPicker(request, lesson) }),
    play(request, { lesson }, move) {
      const tried = attempt(lesson, move);
      if (isRefused(tried)) return tried;
      return inPlace((tried.hint ? lessonScreen : doneScreen)(request, lesson, tried));
    },
  }).filter(({ name }) => name !== LESSON_TURN.wheel.name),
];
