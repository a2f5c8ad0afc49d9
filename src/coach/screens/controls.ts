/** The controls of a hint, a replay and the tutorial. */

import { type Button, button, menu } from "../../discord/components.ts";
import {
  type CustomId,
  choiceField,
  control,
  field,
  flagField,
  numberField,
  wordField,
} from "../../discord/controls.ts";
import { details } from "../../discord/markup.ts";
import type { Row } from "../../discord/message.ts";
import { SEATS, type Seat } from "../../game/frame.ts";
import type { Ending } from "../../match/model/match.ts";
import { turnControls } from "../../match/screens/controls.ts";
import { plainName } from "../../match/screens/names.ts";
import type { Moment } from "../../strategy/moments.ts";
import type { Words } from "../../words/en.ts";
import type { Finished } from "../actions/following.ts";
import { LESSONS } from "../model/lessons.ts";

/** Two controls may lead to one step, and Discord wants their ids to differ: hence `key`. */
export const STEP = control(
  "step",
  { face: choiceField(SEATS), moves: numberField, key: wordField },
  { picks: "face" },
);
export const REVIEW = control("review", { key: wordField });
export const TRY_AGAIN = control("try-again", {
  moves: numberField,
  isReviewed: flagField("reviewed"),
});
export const CONFIRM_HINT = control("confirm-hint");
export const CONFIRM_TAKE_BACK = control("confirm-take-back");

/** The key of a control whose answer is a new message, so that the film and the record stay. */
export const APART = "apart";

const lesson = field(
  (word) => LESSONS.find(({ name }) => name === word),
  ({ name }) => name,
);
export const LESSON = control("lesson", { lesson });
export const LESSON_SOLVED = control("lesson-solved", { lesson });
export const LESSON_TURN = turnControls("lesson-", { lesson });

/** The position after so many moves, seen on one face. */
export interface Step {
  readonly face: Seat;
  readonly moves: number;
}

export function stepId(on: CustomId["match"], step: Step, key: string): string {
  return STEP.id({ on, ...step, key });
}

export function momentsMenu(
  words: Words,
  finished: Finished,
  moments: readonly Moment[],
  { face, key }: { face: Seat; key: string },
): Row[] {
  const say = words.replay;
  const options = moments.map(({ move, seat, kind }) => ({
    label: details(say.move({ move }), say.moments[kind]),
    description: plainName(words, finished, seat),
    // What happened to one face is shown on that face.
    value: `${kind === "last" || kind === "took-lead" ? face : seat} ${move}`,
  }));
  return menu(STEP.menuId({ on: finished, key }), say.pickMoment, options);
}

export function reviewButton({ review }: Words, finished: Finished, key = ""): Button | false {
  return finished.seat !== undefined && button(REVIEW.id({ on: finished, key }), review.open);
}

export function tryAgainButton(
  { assistance }: Words,
  finished: Finished,
  moves: number,
  isReviewed = false,
): Button {
  return button(TRY_AGAIN.id({ on: finished, moves, isReviewed }), assistance.tryAgain);
}

/** A clock, and no move, decides a game that is lost on time. */
export function winnerByPlay({ reason, winner }: Ending): Seat | null {
  return reason === "timeout" ? null : winner;
}
