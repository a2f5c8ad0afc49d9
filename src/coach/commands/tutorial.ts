import { inPlace, privately } from "../../discord/answer.ts";
import type { Control } from "../../discord/controls.ts";
import { type Move, readMove, shorten } from "../../game/move.ts";
import { command } from "../../player/command.ts";
import type { Request } from "../../player/request.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import { attempt, LESSONS, type Lesson } from "../model/lessons.ts";
import { doneScreen, lessonPreview, lessonScreen } from "../screens/tutorial.ts";

/** Nothing is stored: each control names its lesson, and a lesson's position never changes. */
export const tutorial = command({
  name: "downfall tutorial",
  options: {},
  run: async (request) => privately(lessonScreen(request, LESSONS[0])),

  controls: {
    async lesson(request, control) {
      const { lesson } = read(request, control);
      return lesson ? inPlace(lessonScreen(request, lesson)) : refuse("unknown");
    },
    async "lesson-preview"(request, control) {
      const { lesson, move } = read(request, control);
      return lesson && move
        ? inPlace(lessonPreview(request.words, lesson, move))
        : refuse("unknown");
    },
    async "lesson-play"(request, control) {
      const { lesson, move } = read(request, control);
      if (!lesson || !move) return refuse("unknown");
      const tried = attempt(lesson, move);
      if (isRefused(tried)) return tried;
      return inPlace((tried.hint ? lessonScreen : doneScreen)(request, lesson, tried));
    },
  },
});

/** A button's detail is `pass 1+7`. For a menu, the move is what was picked. */
function read({ interaction }: Request, { detail }: Control): { lesson?: Lesson; move?: Move } {
  const [name, pressed = ""] = detail.split(" ");
  const reading = readMove(interaction.picked ?? pressed);
  return {
    lesson: LESSONS.find((lesson) => lesson.name === name),
    move: reading.kind === "move" ? shorten(reading.move) : undefined,
  };
}
