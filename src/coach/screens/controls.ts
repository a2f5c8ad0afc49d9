/** The controls that lead to a step of a replay, and what they say when used. */
import { type Button, button, menu } from "../../discord/components.ts";
import { customId } from "../../discord/controls.ts";
import { details } from "../../discord/markup.ts";
import type { Row } from "../../discord/message.ts";
import { SEATS, type Seat } from "../../game/frame.ts";
import type { Stored } from "../../match/kinds/matches.ts";
import type { Ending, StartedMatch } from "../../match/model/match.ts";
import { plainName } from "../../match/screens/names.ts";
import type { Moment } from "../../strategy/moments.ts";
import type { Words } from "../../words/en.ts";

/** A game that is over, and the reader's seat in it. An onlooker has none. */
export interface Finished extends Stored<StartedMatch> {
  readonly ending: Ending;
  readonly seat?: Seat;
}

/** The position after so many moves, seen on one face. */
export interface Step {
  readonly face: Seat;
  readonly moves: number;
}

/** Ends the id of a control whose answer is a new message, so that the film and the record stay. */
export const APART = "apart";

export function readStep(text: string): Step | undefined {
  const [, given, moves] = /^(\w+) (\d{1,5})\b/.exec(text) ?? [];
  const face = SEATS.find((seat) => seat === given);
  return face && { face, moves: Number(moves) };
}

function writeStep({ face, moves }: Step): string {
  return `${face} ${moves}`;
}

/** Two buttons may lead to one step, and Discord wants their ids to differ: hence `key`. */
export function stepId(match: StartedMatch, step: Step, key: string): string {
  return customId("step", match, `${writeStep(step)} ${key}`);
}

export function momentsMenu(
  words: Words,
  match: StartedMatch,
  moments: readonly Moment[],
  { face, key }: { face: Seat; key: string },
): Row[] {
  const say = words.replay;
  const options = moments.map(({ move, seat, kind }) => ({
    label: details(say.move(move), say.moments[kind]),
    description: plainName(words, match, seat),
    // What happened to one face is shown on that face.
    value: writeStep({ face: kind === "last" || kind === "took-lead" ? face : seat, moves: move }),
  }));
  return menu(customId("step", match, key), say.pickMoment, options);
}

export function reviewButton(
  { review }: Words,
  { match, seat }: Finished,
  key = "",
): Button | false {
  return seat !== undefined && button(customId("review", match, key), review.open);
}

export function tryAgainButton({ assistance }: Words, match: StartedMatch, moves: number): Button {
  return button(customId("try-again", match, String(moves)), assistance.tryAgain);
}

/** A clock, and no move, decides a game that is lost on time. */
export function winnerByPlay({ reason, winner }: Ending): Seat | null {
  return reason === "timeout" ? null : winner;
}
