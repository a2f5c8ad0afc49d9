/** A player's costliest turn, a better one, and where a lost race was lost. */

import { button, buttons } from "../../discord/components.ts";
import { lines } from "../../discord/markup.ts";
import type { Message } from "../../discord/message.ts";
import type { Seat } from "../../game/frame.ts";
import type { Game } from "../../game/game.ts";
import { gameOf } from "../../match/model/match.ts";
import { footer } from "../../match/screens/names.ts";
import { dangerNames, sentences, stopPhrases } from "../../match/screens/phrases.ts";
import { previewPicture } from "../../match/screens/pictures.ts";
import { disorderIn } from "../../strategy/danger.ts";
import type { Fault } from "../../strategy/fault.ts";
import { type LostRace, lostRaceOf } from "../../strategy/race.ts";
import { exposedSince, type Review, reviewOf } from "../../strategy/review.ts";
import type { Stop } from "../../strategy/stops.ts";
import { turnOf } from "../../words/arguments.ts";
import type { Words } from "../../words/en.ts";
import type { Finished } from "../actions/following.ts";
import { stepId, tryAgainButton } from "./controls.ts";

/** The review in a line. */
export function verdictLine(words: Words, game: Game, seat: Seat, review?: Review): string {
  const say = words.review;
  if (review) return say.costliest({ move: review.move });
  const isOutOfOrder = disorderIn(game.faces[seat]);
  return isOutOfOrder ? say.cornered({ move: exposedSince(game, seat) }) : say.faultless;
}

export function reviewScreen(words: Words, finished: Finished, seat: Seat): Message {
  const say = words.review;
  const game = gameOf(finished);
  const review = reviewOf(game, seat);
  const race = lostRaceOf(game, seat);
  const stepTo = (moves: number, key: string): string =>
    stepId(finished, { face: seat, moves }, key);
  return {
    content: lines(
      race && raceLines(words, race),
      verdictLine(words, game, seat, review),
      review && comparison(words, review),
      `-# ${say.judged}`,
      footer(words, finished, seat),
    ),
    rows: buttons(
      !!review && tryAgainButton(words, finished, review.move - 1, true),
      !!review && button(stepTo(review.move, "review"), say.seePlayed),
      !!race && button(stepTo(race.worst.first, "ground"), say.seeGround),
      !review && !race && button(stepTo(0, "review"), words.replay.open),
    ),
    files: review ? [previewPicture(words, review.view, review.better.stop.move)] : [],
  };
}

function raceLines({ review: say }: Words, { countersLeft, fallsLeft, worst }: LostRace): string {
  return lines(say.short({ counters: countersLeft, falls: fallsLeft }), say.ground(worst));
}

/** What each of the two turns does, and why the one that was played is worse. */
function comparison(words: Words, { played, better, fault }: Review): string {
  const say = words.review;
  const describe = (opening: typeof say.played, stop: Stop): string => {
    const turn = words.frame.turn(turnOf(stop.move.wheel, stop.move.notches));
    return `${opening({ turn })} ${sentences(stopPhrases(words, stop))}`;
  };
  return lines(
    describe(say.played, played),
    `> ${faultLine(words, fault)}`,
    describe(say.better, better.stop),
    better.why === "least-bad" && words.assistance.reasons[better.why],
  );
}

function faultLine(words: Words, fault: Fault): string {
  const { faults, orderFaults } = words.review;
  return "early" in fault ? orderFaults[fault.kind](dangerNames(words, fault)) : faults[fault.kind];
}
