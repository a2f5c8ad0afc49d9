/** A player's costliest turn, and a better one. */

import { button, buttons } from "../../discord/components.ts";
import { lines } from "../../discord/markup.ts";
import type { Message } from "../../discord/message.ts";
import type { Seat } from "../../game/frame.ts";
import { gameOf } from "../../match/model/match.ts";
import { footer } from "../../match/screens/names.ts";
import { dangerNames, sentences, stopPhrases } from "../../match/screens/phrases.ts";
import { previewPicture } from "../../match/screens/pictures.ts";
import { type Review, reviewOf } from "../../strategy/review.ts";
import { turnOf } from "../../words/arguments.ts";
import type { Words } from "../../words/en.ts";
import type { Finished } from "../actions/following.ts";
import { stepId, tryAgainButton } from "./controls.ts";

/** The review in a line. */
export function verdictLine({ review: say }: Words, review: Review | undefined): string {
  return review ? say.costliest({ move: review.move }) : say.faultless;
}

export function reviewScreen(words: Words, finished: Finished, seat: Seat): Message {
  const say = words.review;
  const review = reviewOf(gameOf(finished), seat);
  const smallPrint = lines(`-# ${say.judged}`, footer(words, finished, seat));
  const stepTo = (moves: number): string => stepId(finished, { face: seat, moves }, "review");
  if (!review) {
    return {
      content: lines(verdictLine(words, review), smallPrint),
      rows: buttons(button(stepTo(0), words.replay.open)),
    };
  }
  const { move, view, played, better } = review;
  const [own, other] = [played.move, better.stop.move];
  return {
    content: lines(
      verdictLine(words, review),
      `${words.board.youTurned(turnOf(own.wheel, own.notches))} ${faultLine(words, review)}`,
      `${say.better({ turn: words.frame.turn(turnOf(other.wheel, other.notches)) })} ${sentences(stopPhrases(words, better.stop))}`,
      words.assistance.reasons[better.why],
      smallPrint,
    ),
    rows: buttons(tryAgainButton(words, finished, move - 1), button(stepTo(move), say.seePlayed)),
    files: [previewPicture(words, view, better.stop.move)],
  };
}

function faultLine(words: Words, { fault, played: { danger } }: Review): string {
  const line = words.review.faults[fault];
  if (fault !== "exposed" || !danger) return line;
  return `${line} ${sentences([words.danger.could(dangerNames(words, danger))])}`;
}
